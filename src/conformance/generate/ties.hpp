#pragma once

#include "conformance/catalogue/operation.hpp"
#include "conformance/generate/random.hpp"

namespace truevec::conformance {

// A case with a result on a rounding boundary or a hair from one, or at a predicate's threshold, or
// where a sign changes. It is found by asking the oracle, so any operation of any shape and format
// will do.
Request tie_by_search(const Operation& operation, Random& random);

}  // namespace truevec::conformance
