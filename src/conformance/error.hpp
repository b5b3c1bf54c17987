#pragma once

#include <stdexcept>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>  // Messages list their choices with fmt::join.

namespace truevec::conformance {

// Why a command could not do its job. The message is for the user, and the exit status is 2.
class Error : public std::runtime_error {
 public:
  template <class... Args>
  explicit Error(fmt::format_string<Args...> message, Args&&... args)
      : std::runtime_error(fmt::format(message, std::forward<Args>(args)...)) {}
};

}  // namespace truevec::conformance
