#include "oracle/number.hpp"

#include <bit>
#include <cstdlib>
#include <utility>

#include <boost/multiprecision/integer.hpp>

#include "oracle/layout.hpp"

namespace truevec::oracle {
namespace {

template <class Float>
Number decode(Float value) {
  using Format = Layout<Float>;
  const auto bits = std::bit_cast<typename Format::Bits>(value);
  const bool negative = bits >= Format::kSign;
  const auto size = bits % Format::kSign;
  if (size > Format::kInfinity) return Number::nan();
  if (size == Format::kInfinity) return Number::infinity(negative);
  if (size < Format::kHiddenBit) return {negative, size, Format::kLeastExponent};
  return {negative, size % Format::kHiddenBit + Format::kHiddenBit,
          Format::kLeastExponent - 1 + static_cast<int>(size / Format::kHiddenBit)};
}

// Of a square that is not zero. From above, Newton's steps fall until they reach the floor.
std::uint64_t root_of_word(std::uint64_t square) {
  std::uint64_t root = std::uint64_t{1} << ((std::bit_width(square) + 1) / 2);
  while (root > square / root) root = (root + square / root) / 2;
  return root;
}

// a + b if b had that sign.
Number sum_with_sign(const Number& a, const Number& b, bool b_is_negative) {
  if (a.is_nan() || b.is_nan()) return Number::nan();
  if (a.is_infinite() && b.is_infinite() && a.negative != b_is_negative) return Number::nan();
  if (a.is_zero() && b.is_zero()) return {a.negative && b_is_negative, 0, 0};
  if (a.is_infinite() || b.is_zero()) return a;
  if (b.is_infinite() || a.is_zero()) return b.negative == b_is_negative ? b : -b;
  const bool a_is_coarser = a.exponent > b.exponent;
  const Number &coarse = a_is_coarser ? a : b, &fine = a_is_coarser ? b : a;
  Number sum(a_is_coarser ? a.negative : b_is_negative,
             coarse.magnitude << (coarse.exponent - fine.exponent), fine.exponent);
  if (a.negative == b_is_negative) {
    sum.magnitude += fine.magnitude;
    return sum;
  }
  sum.magnitude -= fine.magnitude;
  const int side = sum.magnitude.sign();
  if (side < 0) sum.magnitude.backend().negate();
  sum.negative = side != 0 && sum.negative == (side > 0);
  return sum;
}

}  // namespace

Number::Number(int value) : Number(value < 0, std::abs(value), 0) {}
Number::Number(float value) : Number(decode(value)) {}
Number::Number(double value) : Number(decode(value)) {}
Number::Number(bool is_negative, Integer size, int scale)
    : negative(is_negative), magnitude(std::move(size)), exponent(scale) {}

Number Number::infinity(bool is_negative) {
  Number result(is_negative, 0, 0);
  result.kind = Kind::kInfinite;
  return result;
}

Number Number::nan() {
  Number result;
  result.kind = Kind::kNan;
  return result;
}

Number operator-(Number a) {
  a.negative = !a.negative;
  return a;
}

Number abs(Number a) {
  a.negative = false;
  return a;
}

Number operator+(const Number& a, const Number& b) { return sum_with_sign(a, b, b.negative); }
Number operator-(const Number& a, const Number& b) { return sum_with_sign(a, b, !b.negative); }

Number operator*(const Number& a, const Number& b) {
  const bool negative = a.negative != b.negative;
  if (a.is_finite() && b.is_finite())
    return {negative, a.magnitude * b.magnitude, a.exponent + b.exponent};
  if (a.is_nan() || b.is_nan() || a.is_zero() || b.is_zero()) return Number::nan();
  return Number::infinity(negative);
}

std::partial_ordering operator<=>(const Number& a, const Number& b) {
  if (a.is_nan() || b.is_nan()) return std::partial_ordering::unordered;
  const Number difference = a - b;  // NaN only for equal infinities.
  if (difference.is_nan() || difference.is_zero()) return std::partial_ordering::equivalent;
  return difference.negative ? std::partial_ordering::less : std::partial_ordering::greater;
}

bool operator==(const Number& a, const Number& b) { return std::is_eq(a <=> b); }

int top_bit(const Number& a) { return static_cast<int>(msb(a.magnitude)) + a.exponent; }

Number with_odd_magnitude(Number a) {
  const auto zeros = lsb(a.magnitude);
  a.magnitude >>= zeros;
  a.exponent += static_cast<int>(zeros);
  return a;
}

int bit_count(const Integer& a) {
  if (a.is_zero()) return 0;
  return static_cast<int>(a.sign() < 0 ? msb(-a) : msb(a)) + 1;
}

// Boost's own takes quadratic time, which its products do not. So a long quotient is found in two
// halves, and each half from the leading bits of the divisor, which make it at most 1 too large.
Integer floor_quotient(const Integer& a, const Integer& b) {
  constexpr int kShort = 2048, kGuard = 64;
  const int length = bit_count(a) - bit_count(b), spare = bit_count(b) - length - kGuard;
  if (length < kShort || bit_count(b) < kShort) return a / b;
  if (spare > 0) {
    const Integer rough = floor_quotient(a >> spare, b >> spare);
    return rough * b > a ? rough - 1 : rough;
  }
  const Integer upper = floor_quotient(a >> (length / 2), b);
  return (upper << (length / 2)) + floor_quotient(a - ((upper * b) << (length / 2)), b);
}

// Boost's own takes a step for each bit. The root of the upper half has half of the bits, and one
// Newton step from it ends at the floor or just above.
Integer whole_root(const Integer& square) {
  if (square.is_zero()) return 0;
  if (msb(square) < 64) return root_of_word(square.convert_to<std::uint64_t>());
  const auto half_dropped = msb(square) / 4 + 1;
  const Integer rough = (whole_root(square >> 2 * half_dropped) + 1) << half_dropped;
  Integer root = (rough + floor_quotient(square, rough)) >> 1;
  while (root * root > square) --root;
  return root;
}

Quotient whole_quotient(const Number& a, const Number& b, int shift) {
  const int scale = a.exponent - b.exponent + shift;
  Quotient result;
  Integer remainder;
  if (scale >= 0) {
    divide_qr(a.magnitude << scale, b.magnitude, result.whole, remainder);
  } else {
    divide_qr(a.magnitude, b.magnitude << -scale, result.whole, remainder);
  }
  result.has_remainder = !remainder.is_zero();
  return result;
}

}  // namespace truevec::oracle
