// The formulas of spec/operations.md. Everything else about an operation follows from these.
#pragma once

#include "formula/tape.hpp"

namespace truevec::formula {

constexpr Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Vector operator-(Vector a, Vector b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
constexpr Vector operator*(Vector v, Symbol s) { return {v.x * s, v.y * s, v.z * s}; }
constexpr Vector operator/(Vector v, Symbol s) { return {v.x / s, v.y / s, v.z / s}; }

constexpr Vector add(Vector a, Vector b) { return a + b; }
constexpr Vector subtract(Vector a, Vector b) { return a - b; }
constexpr Vector negate(Vector v) { return {-v.x, -v.y, -v.z}; }
constexpr Vector scale(Vector v, Symbol s) { return v * s; }
constexpr Vector add_scaled(Vector a, Vector b, Symbol s) { return a + b * s; }
constexpr Vector lerp(Vector a, Vector b, Symbol t) { return a + (b - a) * t; }

constexpr Symbol dot(Vector a, Vector b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Vector cross(Vector a, Vector b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
constexpr Symbol triple(Vector a, Vector b, Vector c) { return dot(a, cross(b, c)); }

constexpr Symbol length_squared(Vector v) { return dot(v, v); }
constexpr Symbol length(Vector v) { return sqrt(dot(v, v)); }
constexpr Symbol distance_squared(Vector a, Vector b) { return length_squared(a - b); }
constexpr Symbol distance(Vector a, Vector b) { return length(a - b); }
// A zero vector is divided by 1.
constexpr Vector normalize(Vector v) { return v / sqrt(one_if_zero(dot(v, v))); }

constexpr Vector reflect(Vector v, Vector n) { return v - n * (2 * dot(v, n)); }
constexpr Vector reflect_scaled(Vector v, Vector n, Symbol s) { return reflect(v, n) * s; }
constexpr Vector project(Vector v, Vector n) { return n * (dot(v, n) / dot(n, n)); }
constexpr Symbol projection_length(Vector v, Vector n) { return dot(v, n) / length(n); }

constexpr Symbol cos_angle(Vector a, Vector b) { return dot(a, b) / sqrt(dot(a, a) * dot(b, b)); }
// Not algebraic: stages/tuned/ has the last step, whose error bound is for this formula alone.
constexpr Symbol angle(Vector a, Vector b) {
  const Symbol across = length(cross(a, b));
  return across.then(Op::kAngle, dot(a, b));
}
constexpr Vector triangle_normal(Vector a, Vector b, Vector c) {
  return normalize(cross(b - a, c - a));
}

constexpr Condition nearly_equal(Vector a, Vector b, Symbol tolerance) {
  const Vector gap = a - b;
  return abs(gap.x) <= tolerance && abs(gap.y) <= tolerance && abs(gap.z) <= tolerance;
}
// Only a finite number differs from itself by zero.
constexpr Condition is_valid(Vector v) { return nearly_equal(v, v, v.x.constant(0)); }
constexpr Condition is_normalized(Vector v, Symbol tolerance) {
  return abs(length(v) - 1) <= tolerance;
}
constexpr Condition within_cone(Vector a, Vector b, Symbol min_cosine) {
  return cos_angle(a, b) >= min_cosine;
}

}  // namespace truevec::formula
