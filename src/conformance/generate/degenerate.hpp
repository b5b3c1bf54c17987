// The `cancel` family of an operation whose inputs suit their shapes.
#pragma once

#include "conformance/generate/arguments.hpp"

namespace truevec::conformance {

// Moves what the family drew onto a degenerate case or a hair from one: opposite vectors, coplanar
// or cospherical points, half turns, singular matrices, and products that vanish.
void make_degenerate(Arguments& arguments, const Operation& operation, Random& random);

}  // namespace truevec::conformance
