// The same formulas as on floats and doubles, with Reals for their arguments and all their steps.
#include <truevec/oracle/overloads.hpp>

#include <limits>
#include <stdexcept>

#include "oracle/arithmetic.hpp"
#include "oracle/last_steps.hpp"
#include "oracle/to_reals.hpp"

namespace truevec::oracle {

Real arccos_over_root(const Real& a, const Real& b) {
  if (!b.is_finite() || b.is_zero()) return kNotANumber;
  static const Real kEighthTurn = arctangent(1);
  if (a.is_zero()) return 2 * kEighthTurn;
  const Real across = sqrt(b - a * a);
  const Real acute = across.is_zero() ? across : arctangent(across / abs(a));
  return a.has_sign_bit() ? 4 * kEighthTurn - acute : acute;
}

// One root serves all the numbers.
template <class Shape>
auto over_roots(const Shape& shape, const Real& b) {
  return quotients(shape, sqrt(b));
}

namespace on_reals {

using Number = Real;
using Vector = VectorOf<Real>;
using Vector4 = Vector4Of<Real>;
using Matrix = MatrixOf<Real>;

namespace {

bool is_at_least(const Real& a, const Real& threshold) { return a >= threshold; }

Real doubled(const Real& angle) { return 2 * angle; }

Quaternion<Real> turn_about(const Vector& n, const Real& theta) {
  const Real half = abs(theta) / 2;
  const Real rise = half.is_zero() ? half : sine(half);
  const auto [x, y, z] = over_roots(n * (theta.has_sign_bit() ? -rise : rise), length_squared(n));
  return {x, y, z, half.is_zero() ? 1 : cosine(half)};
}

Quaternion<Real> halfway_rotation(const Vector& across, const Real& along, const Real& squared) {
  const Vector4 q{across, sqrt(squared) + along};
  return over_roots(q, length_squared(q));
}

#include "oracle/composed_parts.inl"
#include "oracle/formula_parts.inl"
#include "oracle/geometry_parts.inl"
#include "oracle/sums_parts.inl"

Real total_area(const Triangles<Real>& triangles) {
  return triangles.total(Real(), [](const Vector& a, const Vector& b, const Vector& c) {
    return sqrt(squared_area(a, b, c));
  });
}

}  // namespace

#include "oracle/composed.inl"
#include "oracle/formulas.inl"
#include "oracle/geometry.inl"
#include "oracle/sums.inl"

}  // namespace on_reals
}  // namespace truevec::oracle
