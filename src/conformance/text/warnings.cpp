#include "conformance/text/warnings.hpp"

#include <cstdio>
#include <utility>

#include <fmt/format.h>

namespace truevec::conformance {
namespace {

thread_local const WarningHandler* innermost_handler = nullptr;

}  // namespace

WarningHandler::WarningHandler(std::function<void(std::string_view)> handle)
    : handle_(std::move(handle)), outer_(std::exchange(innermost_handler, this)) {}

WarningHandler::~WarningHandler() { innermost_handler = outer_; }

void warn(std::string_view cause) {
  if (innermost_handler != nullptr) innermost_handler->handle_(cause);
}

void print_warning(std::string_view text) {
  // fmt::print would throw if standard error is closed, and so change the exit status.
  std::fputs(fmt::format("truevec: warning: {}\n", text).c_str(), stderr);
}

}  // namespace truevec::conformance
