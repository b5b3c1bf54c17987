// The family `near`: inputs at every distance from the values that programmers test for.
#pragma once

#include "conformance/generate/arguments.hpp"

namespace truevec::conformance {

// Of either sign, from an ulp of 1 up to a half. Each binade is as likely as any other.
double near_distance(Format format, Random& random);

// Takes everyday arguments, and moves one or two of their features next to such a value.
void move_near(Arguments& arguments, const Operation& operation, Random& random);

}  // namespace truevec::conformance
