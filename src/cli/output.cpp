#include "cli/output.hpp"

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "conformance/error.hpp"

namespace truevec::cli {
namespace {

void require(bool written) {
  if (!written)
    throw conformance::Error("cannot write the output: {}", std::generic_category().message(errno));
}

}  // namespace

void print(std::string_view text) {
  require(std::fwrite(text.data(), 1, text.size(), stdout) == text.size());
}

void print_line(std::string_view text) {
  print(text);
  print("\n");
}

void flush_output() { require(std::fflush(stdout) == 0); }

void print_error(std::string_view message) {
  std::fflush(stdout);
  std::fprintf(stderr, "truevec: %.*s\n", static_cast<int>(message.size()), message.data());
}

}  // namespace truevec::cli
