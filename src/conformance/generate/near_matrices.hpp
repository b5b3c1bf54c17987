// The matrices of the family `near`.
#pragma once

#include "conformance/generate/arguments.hpp"

namespace truevec::conformance {

void move_matrix_near(Argument& matrix, Format format, Random& random);

// Integers of about 20 bits, with a determinant of exactly 1 or -1. Its terms have more bits than a
// double.
void make_unimodular(Argument& matrix, Random& random);

}  // namespace truevec::conformance
