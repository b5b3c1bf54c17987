// Rounds exact values to binary32. An approximation finds the one rounding boundary that can
// matter, and an exact comparison says on which side of it the value is.
#pragma once

#include <bit>
#include <cmath>

#include "exact/fixed.hpp"
#include "kernels/bits.hpp"

namespace truevec::exact {

// Halfway between two neighbouring floats, or between the largest and 2^128.
using Midpoint = Fixed<-150, 128>;

// Ties, subnormals and overflow are all decided here. `approximation` must be within 2^-26 of the
// value, relatively, and equal to it if that is zero, infinite or NaN. `compare_with(m)` orders the
// value's magnitude against the midpoint m.
template <class Compare>
float round_by_comparing(double approximation, Compare compare_with) {
  const double size = std::abs(approximation);
  if (size == 0 || !(size < 0x1p128)) return canonical(static_cast<float>(approximation));

  const auto nearest = static_cast<float>(size);
  const std::uint32_t below = bits_of(nearest) - (nearest > size ? 1 : 0);
  const double low = std::bit_cast<float>(below);
  const double high = below + 1 == kInfinityBits ? 0x1p128 : std::bit_cast<float>(below + 1);
  const std::partial_ordering order = compare_with(Midpoint((low + high) / 2));
  const bool up = std::is_gt(order) || (std::is_eq(order) && below % 2 == 1);
  const auto rounded = std::bit_cast<float>(below + (up ? 1 : 0));
  return approximation < 0 ? -rounded : rounded;
}

template <class P>
float round_value(const P& p) {
  return round_by_comparing(p.approximate(),
                            [&](const Midpoint& m) { return compare(p.magnitude(), m); });
}

// sqrt(p)
template <class P>
float round_root(const P& p) {
  return round_by_comparing(std::sqrt(p.approximate()),
                            [&](const Midpoint& m) { return compare(p, m * m); });
}

// p / q, for q that is not negative.
template <class P, class Q>
float round_quotient(const P& p, const Q& q) {
  return round_by_comparing(p.approximate() / q.approximate(),
                            [&](const Midpoint& m) { return compare(p.magnitude(), m * q); });
}

// p / sqrt(q)
template <class P, class Q>
float round_over_root(const P& p, const Q& q) {
  return round_by_comparing(p.approximate() / std::sqrt(q.approximate()),
                            [&](const Midpoint& m) { return compare(p * p, m * m * q); });
}

}  // namespace truevec::exact
