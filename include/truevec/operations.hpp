// Vector operations. Each output is the exact value of the formula, rounded once to nearest,
// whatever the caller's compiler flags, rounding mode or flush-to-zero setting.
#pragma once

#include <truevec/vec3.hpp>

namespace truevec {

/// a + b
[[nodiscard]] Vec3f add(Vec3f a, Vec3f b) noexcept;
/// a - b
[[nodiscard]] Vec3f subtract(Vec3f a, Vec3f b) noexcept;
/// -v
[[nodiscard]] Vec3f negate(Vec3f v) noexcept;
/// v s
[[nodiscard]] Vec3f scale(Vec3f v, FloatArgument s) noexcept;
/// a + b s
[[nodiscard]] Vec3f add_scaled(Vec3f a, Vec3f b, FloatArgument s) noexcept;
/// a + t (b - a); t is not clamped.
[[nodiscard]] Vec3f lerp(Vec3f a, Vec3f b, FloatArgument t) noexcept;

/// a . b
[[nodiscard]] float dot(Vec3f a, Vec3f b) noexcept;
/// a x b, with x cross y = z.
[[nodiscard]] Vec3f cross(Vec3f a, Vec3f b) noexcept;
/// a . (b x c)
[[nodiscard]] float triple(Vec3f a, Vec3f b, Vec3f c) noexcept;

/// v . v
[[nodiscard]] float length_squared(Vec3f v) noexcept;
/// sqrt(v . v)
[[nodiscard]] float length(Vec3f v) noexcept;
/// (a - b) . (a - b)
[[nodiscard]] float distance_squared(Vec3f a, Vec3f b) noexcept;
/// sqrt((a - b) . (a - b))
[[nodiscard]] float distance(Vec3f a, Vec3f b) noexcept;
/// v / length(v); a zero vector comes back unchanged.
[[nodiscard]] Vec3f normalize(Vec3f v) noexcept;

/// v - 2 (v . n) n; n is used as given, so pass a unit normal.
[[nodiscard]] Vec3f reflect(Vec3f v, Vec3f n) noexcept;
/// (v - 2 (v . n) n) s
[[nodiscard]] Vec3f reflect_scaled(Vec3f v, Vec3f n, FloatArgument s) noexcept;
/// n (v . n) / (n . n), the part of v along n; NaN if n is zero.
[[nodiscard]] Vec3f project(Vec3f v, Vec3f n) noexcept;
/// (v . n) / length(n), which is signed; NaN if n is zero.
[[nodiscard]] float projection_length(Vec3f v, Vec3f n) noexcept;

/// (a . b) / (length(a) length(b)), never outside [-1, 1]; NaN if a vector is zero.
[[nodiscard]] float cos_angle(Vec3f a, Vec3f b) noexcept;
/// The arccosine of the exact cosine, in radians; NaN if a vector is zero.
[[nodiscard]] float angle(Vec3f a, Vec3f b) noexcept;
/// normalize((b - a) x (c - a)); zero for a degenerate triangle.
[[nodiscard]] Vec3f triangle_normal(Vec3f a, Vec3f b, Vec3f c) noexcept;

// Predicates are decided on exact values. A comparison with NaN is false.

/// Whether every component is finite.
[[nodiscard]] bool is_valid(Vec3f v) noexcept;
/// |length(v) - 1| <= tolerance
[[nodiscard]] bool is_normalized(Vec3f v, FloatArgument tolerance = 0.0005f) noexcept;
/// |a - b| <= tolerance in every component.
[[nodiscard]] bool nearly_equal(Vec3f a, Vec3f b, FloatArgument tolerance) noexcept;
/// Whether the cosine of the angle between a and b is at least `min_cosine`.
[[nodiscard]] bool within_cone(Vec3f a, Vec3f b, FloatArgument min_cosine) noexcept;

}  // namespace truevec
