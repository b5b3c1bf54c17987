// Vector operations. Each output is the exact value of the formula, rounded once to nearest,
// whatever the caller's compiler flags, rounding mode or flush-to-zero setting.
#pragma once

#include <truevec/export.hpp>
#include <truevec/vec3.hpp>

namespace truevec {

/// a + b
[[nodiscard]] TRUEVEC_API Vec3f add(Vec3f a, Vec3f b) noexcept;
/// a - b
[[nodiscard]] TRUEVEC_API Vec3f subtract(Vec3f a, Vec3f b) noexcept;
/// -v
[[nodiscard]] TRUEVEC_API Vec3f negate(Vec3f v) noexcept;
/// v s
[[nodiscard]] TRUEVEC_API Vec3f scale(Vec3f v, FloatArgument s) noexcept;
/// a + b s
[[nodiscard]] TRUEVEC_API Vec3f add_scaled(Vec3f a, Vec3f b, FloatArgument s) noexcept;
/// a + t (b - a); t is not clamped.
[[nodiscard]] TRUEVEC_API Vec3f lerp(Vec3f a, Vec3f b, FloatArgument t) noexcept;

/// a . b
[[nodiscard]] TRUEVEC_API float dot(Vec3f a, Vec3f b) noexcept;
/// a x b, with x cross y = z.
[[nodiscard]] TRUEVEC_API Vec3f cross(Vec3f a, Vec3f b) noexcept;
/// a . (b x c)
[[nodiscard]] TRUEVEC_API float triple(Vec3f a, Vec3f b, Vec3f c) noexcept;

/// v . v
[[nodiscard]] TRUEVEC_API float length_squared(Vec3f v) noexcept;
/// sqrt(v . v)
[[nodiscard]] TRUEVEC_API float length(Vec3f v) noexcept;
/// (a - b) . (a - b)
[[nodiscard]] TRUEVEC_API float distance_squared(Vec3f a, Vec3f b) noexcept;
/// sqrt((a - b) . (a - b))
[[nodiscard]] TRUEVEC_API float distance(Vec3f a, Vec3f b) noexcept;
/// v / length(v); a zero vector comes back unchanged.
[[nodiscard]] TRUEVEC_API Vec3f normalize(Vec3f v) noexcept;

/// v - 2 (v . n) n; n is used as given, so pass a unit normal.
[[nodiscard]] TRUEVEC_API Vec3f reflect(Vec3f v, Vec3f n) noexcept;
/// (v - 2 (v . n) n) s
[[nodiscard]] TRUEVEC_API Vec3f reflect_scaled(Vec3f v, Vec3f n, FloatArgument s) noexcept;
/// n (v . n) / (n . n), the part of v along n; NaN if n is zero.
[[nodiscard]] TRUEVEC_API Vec3f project(Vec3f v, Vec3f n) noexcept;
/// (v . n) / length(n), which is signed; NaN if n is zero.
[[nodiscard]] TRUEVEC_API float projection_length(Vec3f v, Vec3f n) noexcept;

/// (a . b) / (length(a) length(b)), never outside [-1, 1]; NaN if a vector is zero.
[[nodiscard]] TRUEVEC_API float cos_angle(Vec3f a, Vec3f b) noexcept;
/// The arccosine of the exact cosine, in radians; NaN if a vector is zero.
[[nodiscard]] TRUEVEC_API float angle(Vec3f a, Vec3f b) noexcept;
/// normalize((b - a) x (c - a)); zero for a degenerate triangle.
[[nodiscard]] TRUEVEC_API Vec3f triangle_normal(Vec3f a, Vec3f b, Vec3f c) noexcept;

// Predicates are decided on exact values. A comparison with NaN is false.

/// Whether every component is finite.
[[nodiscard]] TRUEVEC_API bool is_valid(Vec3f v) noexcept;
/// |length(v) - 1| <= tolerance
[[nodiscard]] TRUEVEC_API bool is_normalized(Vec3f v, FloatArgument tolerance = 0.0005f) noexcept;
/// |a - b| <= tolerance in every component.
[[nodiscard]] TRUEVEC_API bool nearly_equal(Vec3f a, Vec3f b, FloatArgument tolerance) noexcept;
/// Whether the cosine of the angle between a and b is at least `min_cosine`.
[[nodiscard]] TRUEVEC_API bool within_cone(Vec3f a, Vec3f b, FloatArgument min_cosine) noexcept;

}  // namespace truevec
