// Input that is read as it always was, but perhaps not as its writer meant.
#pragma once

#include <functional>
#include <string_view>

namespace truevec::conformance {

// While it lives, it gets what `warn` is given on this thread. As with an Error, a parser knows the
// cause and only its caller knows the place.
class WarningHandler {
 public:
  explicit WarningHandler(std::function<void(std::string_view)> handle);
  WarningHandler(const WarningHandler&) = delete;
  WarningHandler& operator=(const WarningHandler&) = delete;
  ~WarningHandler();

 private:
  friend void warn(std::string_view cause);

  std::function<void(std::string_view)> handle_;
  const WarningHandler* outer_;
};

// Does nothing if there is no handler.
void warn(std::string_view cause);

// On standard error.
void print_warning(std::string_view text);

}  // namespace truevec::conformance
