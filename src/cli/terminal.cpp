#include "cli/terminal.hpp"

#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <string_view>

#include <fmt/format.h>

namespace truevec::cli {
namespace {

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

bool is_terminal(int descriptor) {
  return isatty(descriptor) != 0 && environment("TERM") != "dumb";
}

}  // namespace

bool wants_colour() { return is_terminal(STDOUT_FILENO) && environment("NO_COLOR").empty(); }

Progress::~Progress() {
  if (is_shown_) std::fputs("\r\x1b[K", stderr);
}

void Progress::update(std::uint64_t done) {
  if (std::chrono::steady_clock::now() - start_ < std::chrono::seconds(1) ||
      !is_terminal(STDERR_FILENO))
    return;
  is_shown_ = true;
  fmt::print(stderr, "\rchecked {}{} cases", done, total_ > 0 ? fmt::format(" of {}", total_) : "");
}

}  // namespace truevec::cli
