#pragma once

#include <type_traits>

namespace truevec {

/// Three numbers and no padding, so an array of them is a plain `xyz` buffer.
template <class T>
struct Vec3 {
  T x, y, z;

  /// The built-in comparison of each component: -0 equals +0, and NaN equals nothing.
  friend constexpr bool operator==(const Vec3&, const Vec3&) = default;
};

template <class T>
Vec3(T, T, T) -> Vec3<T>;

using Vec3f = Vec3<float>;
using Vec3d = Vec3<double>;

static_assert(sizeof(Vec3f) == 3 * sizeof(float) && sizeof(Vec3d) == 3 * sizeof(double));

/// The type of a scalar parameter. It takes a float or an integer but refuses a double, whose
/// narrowing would be a second, hidden rounding: write `0.1f`, or cast.
struct FloatArgument {
  constexpr FloatArgument(float number) noexcept : value(number) {}

  template <class Integer>
  requires std::is_integral_v<Integer>
  constexpr FloatArgument(Integer number) noexcept : value(static_cast<float>(number)) {}

  FloatArgument(double) = delete;       // Would be rounded: pass a float.
  FloatArgument(long double) = delete;  // Would be rounded: pass a float.

  float value;
};

}  // namespace truevec
