// Rounds exact values to float or double. No double is close enough to single out the one boundary
// that matters to a double, as rounding.hpp does for floats, so this walks from an approximation.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "exact/fixed.hpp"
#include "kernels/bits.hpp"

namespace truevec::exact {

using Binary64 = Fixed<-1074, 1024>;

// |a / b|, within a few units in the last place, however far out of range a and b are.
inline double approximate_ratio(View a, View b) {
  const int digits_apart = (a.lowest + a.count) - (b.lowest + b.count);
  a.lowest = -a.count;
  b.lowest = -b.count;
  return std::ldexp(std::abs(approximate(a) / approximate(b)), kDigitBits * digits_apart);
}

// The Float nearest to a positive value. `compare_with(m)` orders the value against m.
template <class Float, class Compare>
Float search_nearest(double approximation, Compare compare_with) {
  using Bits = BitsOf<Float>;
  constexpr auto kLargest = std::bit_cast<Bits>(std::numeric_limits<Float>::max());
  const auto value = [](Bits bits) { return static_cast<double>(std::bit_cast<Float>(bits)); };
  // Whether the value rounds to a number above the one with these bits.
  const auto is_beyond = [&](Bits bits) {
    const Bits lower = std::min<Bits>(bits, kLargest - 1);
    const Binary64 gap(value(lower + 1) - value(lower));
    const std::partial_ordering order =
        compare_with(Binary64(value(bits)) + gap * Fixed<-1, 0>(0.5));
    return std::is_gt(order) || (std::is_eq(order) && bits % 2 == 1);
  };

  auto bits = std::bit_cast<Bits>(static_cast<Float>(std::min(approximation, value(kLargest))));
  while (bits > 0 && !is_beyond(bits - 1)) --bits;
  while (bits <= kLargest && is_beyond(bits)) ++bits;
  return std::bit_cast<Float>(bits);
}

}  // namespace truevec::exact
