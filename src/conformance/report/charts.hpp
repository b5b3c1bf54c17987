// The HTML report's charts, as inline SVG.
#pragma once

#include <string>

#include "conformance/judge/tally.hpp"

namespace truevec::conformance {

// How many judged cases fall in each class of error.
std::string error_histogram(const Tally& tally);

// For each size of input, the share of cases in each class of error.
std::string error_by_magnitude(const Tally& tally, Format argument_format);

}  // namespace truevec::conformance
