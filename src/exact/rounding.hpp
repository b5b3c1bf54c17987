// The one routine that rounds an exact value. Ties, subnormals and overflow are all decided here.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "base/bits.hpp"
#include "exact/fixed.hpp"

namespace truevec::exact {

inline double size_of_ratio(Rough a, Rough b) {
  return std::ldexp(std::abs(a.fraction / b.fraction), a.exponent - b.exponent);
}

// The Float nearest to a positive value, where `compare_with(m)` orders that value against the
// midpoint m. The search starts from the guess, which must have no sign bit. A poor one costs only
// time.
template <class Float, class Compare>
Float search_nearest(double guess, Compare compare_with) {
  using Bits = std::int64_t;
  constexpr auto kLargest = static_cast<Bits>(bits_of(std::numeric_limits<Float>::max()));
  const auto value = [](Bits bits) {
    return std::bit_cast<Float>(static_cast<BitsOf<Float>>(bits));
  };
  // Whether the value rounds to a number above the one with these bits.
  const auto is_beyond = [&](Bits bits) {
    if (bits < 0 || bits > kLargest) return bits < 0;
    const Bits lower = std::min(bits, kLargest - 1);
    const Binary64 gap(value(lower + 1) - value(lower));
    const std::partial_ordering order =
        compare_with(Binary64(value(bits)) + gap * Fixed<-1, 0>(0.5));
    return std::is_gt(order) || (std::is_eq(order) && bits % 2 == 1);
  };

  // The result is above `low`, and at most `high`.
  auto high =
      guess < value(kLargest) ? static_cast<Bits>(bits_of(static_cast<Float>(guess))) : kLargest;
  Bits low = high - 1, stride = 1;
  const auto longer = [&](Bits most) { return stride = std::min(stride, most / 2) * 2 + 1; };
  if (is_beyond(high)) {
    for (low = high++; is_beyond(high); high += longer(kLargest - high)) low = high;
  } else {
    for (; !is_beyond(low); low -= longer(low)) high = low;
  }
  while (high - low > 1) {
    const Bits middle = low + (high - low) / 2;
    (is_beyond(middle) ? low : high) = middle;
  }
  return value(high);
}

}  // namespace truevec::exact
