#include "cli/files.hpp"

#include <unistd.h>

#include <filesystem>
#include <fstream>

#include "conformance/text/names.hpp"

namespace truevec::cli {
namespace {

namespace fs = std::filesystem;

// Through any links, so that a rename replaces the file and not the link.
fs::path resolved(const std::string& path) {
  std::error_code error;
  const fs::path result = fs::weakly_canonical(fs::absolute(path, error), error);
  return error ? fs::path(path) : result;
}

// Such as /dev/null or a pipe, which can only be written in place.
bool is_stream(const std::string& path) {
  std::error_code ignored;
  return fs::is_other(path, ignored);
}

conformance::Error cannot_write(const std::string& path, std::string_view cause) {
  return conformance::Error("{}: cannot write it: {}", conformance::printable(path), cause);
}

}  // namespace

void check_outputs(const std::vector<std::string>& outputs, std::vector<std::string> inputs) {
  for (const std::string& output : outputs) {
    if (is_stream(output)) continue;
    if (output == "-")
      throw cannot_write(output, "name a file, since the table takes standard output");
    const fs::path path = resolved(output);
    if (fs::is_directory(path)) throw cannot_write(output, "it is a folder");
    if (!fs::is_directory(path.parent_path()))
      throw cannot_write(output, "its folder does not exist");
    for (const std::string& other : inputs) {
      if (resolved(other) == path) throw cannot_write(output, "another option names the same file");
    }
    inputs.push_back(output);
  }
}

void write_file(const std::string& path, std::string_view content) {
  const bool in_place = is_stream(path);
  const fs::path target = resolved(path);
  const std::string written = in_place ? path : fmt::format("{}.{}.tmp", target.string(), getpid());
  std::ofstream file(written, std::ios::binary);
  file << content;
  file.close();
  std::error_code error(file ? 0 : errno, std::generic_category());
  if (file && !in_place) fs::rename(written, target, error);
  if (file && !error) return;
  std::error_code ignored;
  if (!in_place) fs::remove(written, ignored);
  throw cannot_write(path, error.message());
}

}  // namespace truevec::cli
