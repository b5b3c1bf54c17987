#pragma once

#include "conformance/catalogue/operation.hpp"
#include "conformance/generate/random.hpp"

namespace truevec::conformance {

// Replaces some arguments with zeros, subnormals, the ends of the range, infinities and NaNs.
Request with_special_values(Request request, Random& random);

}  // namespace truevec::conformance
