// Each operation's single and array form, called as a user does: through the public headers.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include <truevec/conversion.hpp>
#include <truevec/status.hpp>

namespace truevec::matrix {

// `arguments` points to each argument, or to an array of each. There are as many `conversions` as
// the operation takes.
struct Call {
  const Conversion* conversions;
  const std::byte* const* arguments;
  std::byte* results;
  std::size_t count;
};

struct Forms {
  std::size_t frame_count;
  std::vector<std::size_t> argument_sizes;
  std::size_t result_size;
  void (*single)(const Call&);
  Status (*array)(const Call&) = nullptr;  // Of a scalar, which comes last, it takes the first.
  Status (*array_of_scalars)(const Call&) = nullptr;  // It takes them all. Null if there is none.
  bool returns_sign = false;
  bool takes_list = false;  // Then the one size is that of an element, and `single` takes a count.
};

std::map<std::string, Forms> all_forms();

}  // namespace truevec::matrix
