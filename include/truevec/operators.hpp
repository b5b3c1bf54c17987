// Each operator rounds, so `a + b * s` rounds twice where `add_scaled(a, b, s)` rounds once.
#pragma once

#include <truevec/operations.hpp>

namespace truevec {

[[nodiscard]] inline Vec3f operator+(Vec3f a, Vec3f b) noexcept { return add(a, b); }
[[nodiscard]] inline Vec3f operator-(Vec3f a, Vec3f b) noexcept { return subtract(a, b); }
[[nodiscard]] inline Vec3f operator-(Vec3f v) noexcept { return negate(v); }
[[nodiscard]] inline Vec3f operator*(Vec3f v, FloatArgument s) noexcept { return scale(v, s); }
[[nodiscard]] inline Vec3f operator*(FloatArgument s, Vec3f v) noexcept { return scale(v, s); }

inline Vec3f& operator+=(Vec3f& a, Vec3f b) noexcept { return a = add(a, b); }
inline Vec3f& operator-=(Vec3f& a, Vec3f b) noexcept { return a = subtract(a, b); }
inline Vec3f& operator*=(Vec3f& v, FloatArgument s) noexcept { return v = scale(v, s); }

}  // namespace truevec
