// The families that draw their numbers at random, with no search and no mesh.
#pragma once

#include "conformance/generate/inputs.hpp"

namespace truevec::conformance::draws {

// A share of a number, which is anything from nothing to the lower half of its bits.
double jitter(int precision, Random& random);

bool is_angle(const Parameter& parameter);

// A scalar such as callers pass.
double everyday_scalar(const Operation& operation, Random& random);

Inputs unit(const Operation& operation, Random& random);
Inputs world(const Operation& operation, Random& random);
Inputs grid(const Operation& operation, Random& random);
Inputs wide(const Operation& operation, Random& random);
Inputs cancel(const Operation& operation, Random& random);

}  // namespace truevec::conformance::draws
