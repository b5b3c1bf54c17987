#include "cli/adapters.hpp"

#include <array>
#include <filesystem>

#include "conformance/text/names.hpp"

namespace truevec::cli {
namespace {

struct Peer {
  std::string_view name;
  std::string_view needs;  // Debian's names, as in tools/peers.sh.
  std::string_view how_to_build{};
};

constexpr std::array kPeers{
    Peer{"glm", "libglm-dev"},
    Peer{"glm-simd", "libglm-dev"},
    Peer{"glm-fma", "libglm-dev"},
    Peer{"glm-fast-math", "libglm-dev"},
    Peer{"eigen", "libeigen3-dev"},
    Peer{"cglm", "libcglm-dev"},
    Peer{"cglm-in-place", "libcglm-dev"},
    Peer{"bullet", "libbullet-dev"},
    Peer{"imath", "libimath-dev"},
    Peer{"threejs", "nodejs, and npm's three in the build's adapters/node folder"},
    Peer{"gl-matrix", "nodejs, and npm's gl-matrix in the build's adapters/node folder"},
    Peer{"gl-matrix-f64", "nodejs, and npm's gl-matrix in the build's adapters/node folder"},
    Peer{"wgpu-matrix", "nodejs, and npm's wgpu-matrix in the build's adapters/node folder"},
    Peer{"numpy", "python3-numpy"},
    Peer{"scipy", "python3-scipy"},
    Peer{"euclid", "cargo and librust-euclid-dev"},
    Peer{"opencl", "ocl-icd-opencl-dev and pocl-opencl-icd", " with --target opencl_adapter"},
    Peer{"wgsl",
         "nodejs, libvulkan1, chromium-common, and npm's webgpu in the build's "
         "adapters/node/webgpu folder"},
};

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
    // Where a build folder has them, and where an installation does.
    for (const char* const folder : {"adapters", TRUEVEC_INSTALLED_ADAPTERS}) {
      const std::filesystem::path program = self.parent_path() / folder / name;
      if (std::filesystem::exists(program)) return {program.lexically_normal()};
    }
    throw conformance::Error(
        "the {} adapter was not built: install {}, then configure and build again{}, or run ./dev "
        "check {}",
        name, peer.needs, peer.how_to_build, name);
  }
  throw conformance::Error(
      "{}\n  To check a program of your own: truevec check -- COMMAND...",
      conformance::unknown_name("adapter", name, bundled_adapter_names()).what());
}

}  // namespace truevec::cli
