// The algebraic parts of the operations of spec/angles.md.
#pragma once

#include "formula/rotations.hpp"

namespace truevec::formula {

struct Point {
  Symbol x, y;
};

// Its angle is signed_angle(a, b, n).
constexpr Point point_about_axis(Vector a, Vector b, Vector n) {
  return {dot(n, n) * dot(a, b) - dot(a, n) * dot(b, n), length(n) * triple(n, a, b)};
}

// The square of the complex number dw + i |du|, so its angle is quaternion_angle(q, r) in size.
// Taking q from r leaves du as it is, and keeps it from cancelling where r is near q.
constexpr Point point_between_rotations(Rotation q, Rotation r) {
  const Rotation gap = quaternion(imaginary(r) - imaginary(q), r.w - q.w);
  const Vector du = imaginary(quaternion_product(conjugate(q), gap));
  const Symbol dw = inner(q, r);
  return {dw * dw - dot(du, du), 2 * (dw * length(du))};
}

// For the fast stages: x, y, and 1 over the point's distance from the origin.

constexpr std::array<Symbol, 3> with_inverse(Point point, Symbol radius) {
  return {point.x, point.y, radius.constant(1) / radius};
}
constexpr std::array<Symbol, 3> signed_angle_point(Vector a, Vector b, Vector n) {
  return with_inverse(point_about_axis(a, b, n), length(cross(n, a)) * length(cross(n, b)));
}
constexpr std::array<Symbol, 3> quaternion_angle_point(Rotation q, Rotation r) {
  return with_inverse(point_between_rotations(q, r), inner(q, q) * inner(r, r));
}

// For the exact path: the size of the angle, and the sign of y.

constexpr std::array<Symbol, 2> size_and_side(Point point) {
  return {abs(point.y).then(Op::kAngle, point.x), sign(point.y).slack};
}
constexpr std::array<Symbol, 2> signed_angle_parts(Vector a, Vector b, Vector n) {
  return size_and_side(point_about_axis(a, b, n));
}
constexpr std::array<Symbol, 2> quaternion_angle_parts(Rotation q, Rotation r) {
  return size_and_side(point_between_rotations(q, r));
}

constexpr std::array<Symbol, 2> on_unit_circle(Symbol x, Symbol y) {
  const Symbol radius = sqrt(x * x + y * y);
  return {x / radius, y / radius};
}

// The factors of from_axis_angle's sine and cosine, where those come `scale` times too large.
constexpr Rotation axis_factors(Vector n, Symbol scale) {
  return quaternion(n / (length(n) * scale), scale.constant(1) / scale);
}

}  // namespace truevec::formula
