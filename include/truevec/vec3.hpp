#pragma once

#include <bit>
#include <cstdint>
#include <type_traits>

namespace truevec {

/// Three numbers and no padding, so an array of them is a plain `xyz` buffer.
template <class T>
struct Vec3 {
  T x, y, z;

  /// The built-in comparison of each component: -0 equals +0, and NaN equals nothing.
  friend bool operator==(const Vec3&, const Vec3&) = default;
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
  constexpr FloatArgument(Integer number) noexcept : value(nearest_float(number)) {}

  FloatArgument(double) = delete;       // Would be rounded: pass a float.
  FloatArgument(long double) = delete;  // Would be rounded: pass a float.

  float value;

 private:
  // Rounds in integers, since a cast would follow the caller's rounding mode beyond 2^24.
  template <class Integer>
  static constexpr float nearest_float(Integer number) noexcept {
    const bool negative = number != 0 && !(number > 0);
    const auto size =
        negative ? 0 - static_cast<std::uint64_t>(number) : static_cast<std::uint64_t>(number);
    const std::uint64_t unit = std::bit_floor(size >> 23 | 1);
    const std::uint64_t kept = size / unit + (2 * (size % unit) + size / unit % 2 > unit ? 1 : 0);
    const float exact = static_cast<float>(kept) * static_cast<float>(unit);
    return negative ? -exact : exact;
  }
};

}  // namespace truevec
