// The lines of an interval file, which spec/formats.md describes: cases as JSON.
#pragma once

#include <string>
#include <string_view>

#include "conformance/catalogue/operation.hpp"

namespace truevec::conformance {

struct IntervalCase {
  Request request;
  std::string_view family;
  std::string profile;
  Values expected, low, high;
  bool takes_either_sign = false;
};

std::string format_interval_header(int suite, std::uint64_t seed);
std::string format_interval_case(const IntervalCase& each);

}  // namespace truevec::conformance
