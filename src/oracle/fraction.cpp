#include "oracle/fraction.hpp"

#include <algorithm>

namespace truevec::oracle {
namespace {

// Holds a polynomial of degree 15 in doubles of any exponents.
constexpr int kLongestFraction = 1 << 15;

Number as_number(const Integer& whole) { return {false, whole, 0}; }

// The sum over the bottom of a, if that of b divides it.
std::optional<Fraction> sum_over_first_bottom(const Fraction& a, const Fraction& b) {
  if (a.bottom == b.bottom) return Fraction{a.top + b.top, a.bottom};
  Integer factor, rest;
  divide_qr(a.bottom, b.bottom, factor, rest);
  if (!rest.is_zero()) return std::nullopt;
  return Fraction{a.top + b.top * as_number(factor), a.bottom};
}

}  // namespace

std::optional<Fraction> short_sum(const Fraction& a, const Fraction& b) {
  const int span =
      std::max(top_bit(a.top), top_bit(b.top)) - std::min(a.top.exponent, b.top.exponent);
  if (span + bit_count(a.bottom) + bit_count(b.bottom) > kLongestFraction) return std::nullopt;
  // So a long sum with few different bottoms stays short.
  if (auto sum = a.bottom < b.bottom ? sum_over_first_bottom(b, a) : sum_over_first_bottom(a, b))
    return sum;
  return Fraction{a.top * as_number(b.bottom) + b.top * as_number(a.bottom), a.bottom * b.bottom};
}

std::optional<Fraction> short_product(const Fraction& a, const Fraction& b) {
  const auto bits = [](const Fraction& x) {
    return bit_count(x.top.magnitude) + bit_count(x.bottom);
  };
  if (bits(a) + bits(b) > kLongestFraction) return std::nullopt;
  return Fraction{a.top * b.top, a.bottom * b.bottom};
}

Fraction reciprocal(const Fraction& a) {
  const Number top = with_odd_magnitude(a.top);
  return {{top.negative, a.bottom, -top.exponent}, top.magnitude};
}

// sqrt(t / b) is sqrt(t b) / b, and an odd square is 1 modulo 8.
std::optional<Fraction> rational_root(const Fraction& a) {
  const Number square = with_odd_magnitude(a.top * as_number(a.bottom));
  if (square.exponent % 2 != 0 || (square.magnitude & 7) != 1) return std::nullopt;
  const Integer root = whole_root(square.magnitude);
  if (root * root != square.magnitude) return std::nullopt;
  return Fraction{{false, root, square.exponent / 2}, a.bottom};
}

Bounds bound_fraction(const Fraction& a, int precision) {
  Bounds top = trimmed({a.top.magnitude, a.top.magnitude, a.top.exponent}, precision);
  if (a.bottom == 1) return top;
  return bound_quotient(top, trimmed({a.bottom, a.bottom, 0}, precision), precision);
}

}  // namespace truevec::oracle
