// Gives each argument the meaning of its shape: a quaternion becomes a rotation, and so on.
#pragma once

#include "conformance/generate/arguments.hpp"

namespace truevec::conformance::shapes {

// Each takes what its family drew for the operation. Vectors and translations stay as they are.

// Unit quaternions; rotation matrices, some of them scaled; and perspectives.
void make_everyday(Arguments& arguments, Random& random);

// The same, but quaternions have drifted from unit length, and an angle is of many turns.
void make_drifted(Arguments& arguments, const Operation& operation, Random& random);

// Makes one argument from a triangle: the turn to its normal, its own frame, or its bounds.
void make_from_triangle(Argument& argument, const Inputs& corners);

}  // namespace truevec::conformance::shapes
