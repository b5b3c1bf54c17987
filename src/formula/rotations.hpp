// The formulas of spec/geometry.md on quaternions. A rotation is always that of q / |q|.
#pragma once

#include "formula/matrices.hpp"

namespace truevec::formula {

using Rotation = Quaternion<Symbol>;

constexpr Vector imaginary(Rotation q) { return {q.x, q.y, q.z}; }
constexpr Rotation quaternion(Vector u, Symbol w) { return {u.x, u.y, u.z, w}; }
constexpr Rotation conjugate(Rotation q) { return quaternion(negate(imaginary(q)), q.w); }
constexpr Rotation operator/(Rotation q, Symbol s) { return quaternion(imaginary(q) / s, q.w / s); }
constexpr Symbol inner(Rotation q, Rotation r) {
  return dot(imaginary(q), imaginary(r)) + q.w * r.w;
}

// The matrix that takes v to q v q*.
constexpr Matrix sandwich(Rotation q) {
  const auto [x, y, z, w] = q;
  return {{(w * w + x * x) - (y * y + z * z), 2 * (x * y + w * z), 2 * (x * z - w * y)},
          {2 * (x * y - w * z), (w * w + y * y) - (x * x + z * z), 2 * (y * z + w * x)},
          {2 * (x * z + w * y), 2 * (y * z - w * x), (w * w + z * z) - (x * x + y * y)}};
}

// Through the matrix, which an array of points needs only once.
constexpr Vector rotate(Rotation q, Vector v) { return sandwich(q) * v / inner(q, q); }
constexpr Matrix quaternion_to_matrix(Rotation q) { return sandwich(q) / inner(q, q); }

constexpr Rotation quaternion_product(Rotation q, Rotation r) {
  const Vector u = imaginary(q), v = imaginary(r);
  return quaternion(v * q.w + u * r.w + cross(u, v), q.w * r.w - dot(u, v));
}
constexpr Rotation quaternion_normalize(Rotation q) { return q / sqrt(one_if_zero(inner(q, q))); }
constexpr Rotation quaternion_inverse(Rotation q) { return conjugate(q) / inner(q, q); }

// Parts of nlerp.

constexpr Condition is_short_way(Rotation q, Rotation r) { return inner(q, r) >= q.w.constant(0); }
constexpr Rotation blend(Rotation q, Rotation r, Symbol t) {
  return quaternion_normalize(
      quaternion(lerp(imaginary(q), imaginary(r), t), q.w + (r.w - q.w) * t));
}

// Part of rotation_between. It is NaN for opposite vectors.
constexpr Rotation shortest_arc(Vector a, Vector b) {
  const Rotation q = quaternion(cross(a, b), sqrt(dot(a, a) * dot(b, b)) + dot(a, b));
  return q / sqrt(inner(q, q));
}

// Part of matrix_to_quaternion: a row of its table, with the diagonal entry last.
constexpr Rotation unit_row(Vector below, Vector above, Vector diagonal) {
  const Rotation q = quaternion(below + above, 1 + diagonal.x + diagonal.y + diagonal.z);
  return q / sqrt(inner(q, q));
}

}  // namespace truevec::formula
