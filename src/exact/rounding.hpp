// Rounds exact values to binary32. An approximation finds the one rounding boundary that can
// matter, and an exact comparison says on which side of it the value is.
#pragma once

#include <bit>
#include <cmath>

#include "exact/fixed.hpp"
#include "exact/terms.hpp"
#include "kernels/bits.hpp"

namespace truevec::exact {

// Halfway between two neighbouring floats, or between the largest and 2^128.
using Midpoint = Fixed<-150, 128>;

// What terms give where they cannot tell.
inline constexpr float kNotKnown = std::numeric_limits<float>::quiet_NaN();

// The two forms of exact number. Integers always give an answer.
struct InIntegers {
  static Binary32 lift(float value) { return Binary32(value); }
  static Midpoint midpoint(double value) { return Midpoint(value); }
  template <std::size_t, class Number>
  static const Number& shortened(const Number& number) {
    return number;
  }
};

struct InTerms {
  static Terms<1, 24, -149, 128> lift(float value) { return {value}; }
  static Terms<1, 25, -150, 128> midpoint(double value) { return {value}; }
  template <std::size_t Short, class Number>
  static auto shortened(const Number& number) {
    return exact::shortened<Short>(number);
  }
};

// Ties, subnormals and overflow are all decided here. `approximation` must be within 2^-26 of the
// value, relatively, and equal to it if that is zero, infinite or NaN. `compare_with(m)` orders the
// value against the midpoint m, which has its sign.
template <class Form, class Compare>
float round_by_comparing(double approximation, Compare compare_with) {
  const double size = std::abs(approximation);
  if (size == 0 && std::is_same_v<Form, InTerms>) return kNotKnown;
  if (size == 0 || !(size < 0x1p128)) return canonical(static_cast<float>(approximation));

  const auto nearest = static_cast<float>(size);
  const std::uint32_t below = bits_of(nearest) - (nearest > size ? 1 : 0);
  const double low = std::bit_cast<float>(below);
  const double high = below + 1 == kInfinityBits ? 0x1p128 : std::bit_cast<float>(below + 1);
  const bool negative = approximation < 0;
  const std::partial_ordering order =
      compare_with(Form::midpoint((low + high) * (negative ? -0.5 : 0.5)));
  if (order == std::partial_ordering::unordered) return kNotKnown;
  const bool away = std::is_eq(order) ? below % 2 == 1 : std::is_lt(order) == negative;
  return std::bit_cast<float>((below + (away ? 1 : 0)) | (negative ? kSignBit : 0));
}

template <int Low, int High>
float round_value(const Fixed<Low, High>& p) {
  return round_by_comparing<InIntegers>(p.approximate(),
                                        [&](const Midpoint& m) { return compare(p, m); });
}

// `zero` is the result if p is zero. With many terms, the comparison goes on from the
// approximation's work.
template <std::size_t Count, int Bits, int Low, int High>
float round_value(const Terms<Count, Bits, Low, High>& p, float zero = kNotKnown) {
  Distillation<Count + 1> sum(p.terms);
  const double approximation = sum.approximate(kRoughly);
  if (approximation == 0) return zero;
  return round_by_comparing<InTerms>(approximation, [&](const auto& m) {
    if constexpr (Count <= 3) {
      return compare(p, m);
    } else {
      sum.add(-m.terms[0]);
      return sum.approximate(kWithinHalf) <=> 0;
    }
  });
}

// sqrt(p)
template <class Form, class P>
float round_root(const P& p) {
  return round_by_comparing<Form>(std::sqrt(p.approximate()),
                                  [&](const auto& m) { return compare(p, m * m); });
}

// p / q, for q that is not negative.
template <class Form, class P, class Q>
float round_quotient(const P& p, const Q& q) {
  return round_by_comparing<Form>(p.approximate() / q.approximate(),
                                  [&](const auto& m) { return compare(p, m * q); });
}

// p / sqrt(q)
template <class Form, class P, class Q>
float round_over_root(const P& p, const Q& q) {
  const double approximation = p.approximate() / std::sqrt(q.approximate());
  return round_by_comparing<Form>(approximation, [&](const auto& m) {
    const std::partial_ordering of_sizes = compare(square(p), m * m * q);
    // NOLINTNEXTLINE(modernize-use-nullptr): 0 <=> order reverses it.
    return approximation < 0 ? 0 <=> of_sizes : of_sizes;
  });
}

}  // namespace truevec::exact
