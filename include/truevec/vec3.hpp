#pragma once

#include <bit>
#include <cstdint>
#include <limits>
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

namespace detail {

// Rounds in integers, since a cast would follow the caller's rounding mode beyond 2^24 or 2^53.
template <class Float, class Integer>
constexpr Float nearest(Integer number) noexcept {
  const bool negative = number != 0 && !(number > 0);
  const auto size =
      negative ? 0 - static_cast<std::uint64_t>(number) : static_cast<std::uint64_t>(number);
  const std::uint64_t unit = std::bit_floor(size >> (std::numeric_limits<Float>::digits - 1) | 1);
  const std::uint64_t kept = size / unit + (2 * (size % unit) + size / unit % 2 > unit ? 1 : 0);
  // A cast of an unsigned zero can give -0 when rounding down.
  const Float exact = static_cast<Float>(static_cast<std::int64_t>(kept)) *
                      static_cast<Float>(static_cast<std::int64_t>(unit));
  return negative ? -exact : exact;
}

// A cast would lose a subnormal float if the caller flushes to zero.
constexpr double widened(float number) noexcept {
  const auto bits = std::bit_cast<std::uint32_t>(number);
  const auto size = static_cast<std::int32_t>(bits & 0x7fffffff);
  if (size == 0 || size >= 0x800000) return number;
  return size * (bits >> 31 == 0 ? 0x1p-149 : -0x1p-149);
}

}  // namespace detail

/// The type of a scalar parameter. It takes a float or an integer but refuses a double, whose
/// narrowing would be a second, hidden rounding: write `0.1f`, or cast.
struct FloatArgument {
  constexpr FloatArgument(float number) noexcept : value(number) {}

  template <class Integer>
  requires std::is_integral_v<Integer>
  constexpr FloatArgument(Integer number) noexcept : value(detail::nearest<float>(number)) {}

  FloatArgument(double) = delete;       // Would be rounded: pass a float.
  FloatArgument(long double) = delete;  // Would be rounded: pass a float.

  float value;
};

/// The same beside doubles. It takes a double, a float or an integer.
struct DoubleArgument {
  constexpr DoubleArgument(double number) noexcept : value(number) {}
  constexpr DoubleArgument(float number) noexcept : value(detail::widened(number)) {}

  template <class Integer>
  requires std::is_integral_v<Integer>
  constexpr DoubleArgument(Integer number) noexcept : value(detail::nearest<double>(number)) {}

  DoubleArgument(long double) = delete;  // Would be rounded: pass a double.

  double value;
};

}  // namespace truevec
