// The kernels on plain doubles.
#pragma once

#include <cmath>
#include <initializer_list>
#include <limits>
#include <numbers>

#include <truevec/vec3.hpp>

#include "exact/operations.hpp"
#include "kernels/kinds.hpp"

namespace truevec::scalar {

using std::abs;
using std::sqrt;  // Correctly rounded by IEEE 754, and one instruction.

inline float negative(float a) { return -a; }

inline double select_less(double a, double b, double if_less, double otherwise) {
  return a < b ? if_less : otherwise;
}

inline double widen(float value) { return value; }
inline Vec3d widen(Vec3f v) { return {v.x, v.y, v.z}; }

#include "kernels/kernels.inl"

}  // namespace truevec::scalar
