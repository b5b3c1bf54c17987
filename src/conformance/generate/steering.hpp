#pragma once

#include "conformance/catalogue/operation.hpp"
#include "conformance/generate/inputs.hpp"

namespace truevec::conformance {

// Random inputs with all their bits set, but for two small components that steer the first result
// to about 2^-60 of a midpoint. Unlike the recipes in ties.hpp, these make every step of a
// binary64 evaluation round, so they test its error bound.
Inputs steer_to_midpoint(const Operation& operation, Random& random);

}  // namespace truevec::conformance
