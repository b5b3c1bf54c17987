#include "cli/adapters.hpp"

#include <array>
#include <filesystem>

#include "conformance/text/names.hpp"

namespace truevec::cli {
namespace {

struct Peer {
  std::string_view name;
  std::string_view debian_package;
};

constexpr std::array kPeers{Peer{"glm", "libglm-dev"}};

}  // namespace

std::vector<std::string_view> bundled_adapter_names() {
  std::vector<std::string_view> names{"truevec", "truevec-array"};
  for (const Peer& peer : kPeers) names.push_back(peer.name);
  return names;
}

std::vector<std::string> bundled_adapter_command(std::string_view name) {
  const std::filesystem::path self = std::filesystem::read_symlink("/proc/self/exe");
  if (name == "truevec") return {self, "eval", "--bits"};
  if (name == "truevec-array") return {self, "eval", "--bits", "--array"};
  for (const Peer& peer : kPeers) {
    if (peer.name != name) continue;
    const std::filesystem::path program = self.parent_path() / "adapters" / name;
    if (std::filesystem::exists(program)) return {program};
    throw conformance::Error(
        "the {} adapter was not built: install {} and build again, or run ./dev check {}", name,
        peer.debian_package, name);
  }
  throw conformance::Error(
      "{}\n  To check a program of your own: truevec check -- COMMAND...",
      conformance::unknown_name("adapter", name, bundled_adapter_names()).what());
}

}  // namespace truevec::cli
