#include "oracle/to_digits.hpp"

#include <algorithm>
#include <limits>
#include <optional>

namespace truevec::oracle {
namespace {

// IEEE 754's quotient if an operand is zero, infinite or NaN. A root leaves all three as they are.
std::optional<Digits> special_quotient(const Number& a, const Number& b) {
  const bool negative = a.negative != b.negative;
  if (a.is_nan() || b.is_nan() || (a.is_zero() && b.is_zero()) ||
      (a.is_infinite() && b.is_infinite())) {
    return Digits{.kind = Kind::kNan};
  }
  if (a.is_infinite() || b.is_zero()) return Digits{.kind = Kind::kInfinite, .negative = negative};
  if (a.is_zero() || b.is_infinite()) return Digits{.negative = negative};
  return std::nullopt;
}

// floor(whole / 2^lowest) modulo 2^64. It reads the limbs, since a shift would copy them all.
std::uint64_t word_at(const Integer& whole, int lowest) {
  constexpr int kLimbBits = std::numeric_limits<boost::multiprecision::limb_type>::digits;
  const int count = static_cast<int>(whole.backend().size());
  std::uint64_t word = 0;
  for (int i = std::max(lowest, 0) / kLimbBits; i < count && i * kLimbBits < lowest + 64; ++i) {
    const std::uint64_t limb = whole.backend().limbs()[i];
    const int place = i * kLimbBits - lowest;
    word |= place < 0 ? limb >> -place : limb << place;
  }
  return word;
}

// A number a little more than `floor`, which has at least 128 bits, if `is_more`.
Digits to_digits(const Number& floor, bool is_more) {
  Digits result = oracle::to_digits(floor);
  result.has_more = result.has_more || is_more;
  return result;
}

// ±sqrt(a / b), for positive finite numbers.
Digits root_of_quotient(bool negative, const Number& a, const Number& b) {
  const int shift = 129 - (top_bit(a) - top_bit(b)) / 2;
  const Quotient square = whole_quotient(a, b, 2 * shift);
  const Integer whole = whole_root(square.whole);
  return to_digits({negative, whole, -shift},
                   square.has_remainder || whole * whole != square.whole);
}

}  // namespace

Digits to_digits(const Number& a) {
  if (!a.is_finite() || a.is_zero()) return {.kind = a.kind, .negative = a.negative};
  const int dropped = static_cast<int>(msb(a.magnitude)) - 63;
  return {.negative = a.negative,
          .leading = word_at(a.magnitude, dropped),
          .exponent = a.exponent + dropped,
          .has_more = static_cast<int>(lsb(a.magnitude)) < dropped,
          .trailing = word_at(a.magnitude, dropped - 64)};
}

bool fits_digits(const Number& a) {
  return a.magnitude.is_zero() || msb(a.magnitude) - lsb(a.magnitude) < 128;
}

Number to_number(const Digits& x) {
  return {x.negative, (Integer(x.leading) << 64) + x.trailing, x.exponent - 64};
}

Digits digits_of_quotient(const Number& a, const Number& b) {
  if (const std::optional<Digits> special = special_quotient(a, b)) return *special;
  const int shift = 128 - (top_bit(a) - top_bit(b));
  const Quotient result = whole_quotient(a, b, shift);
  return to_digits({a.negative != b.negative, result.whole, -shift}, result.has_remainder);
}

Digits digits_of_root(const Number& a) {
  return a.is_finite() && !a.is_zero() ? root_of_quotient(false, a, 1) : to_digits(a);
}

Digits digits_over_root(const Number& a, const Number& b) {
  if (const std::optional<Digits> special = special_quotient(a, b)) return *special;
  return root_of_quotient(a.negative, a * a, b);
}

Digits digits_of_root_over(const Number& a, const Number& b) {
  if (const std::optional<Digits> special = special_quotient(a, b)) return *special;
  return root_of_quotient(b.negative, a, b * b);
}

}  // namespace truevec::oracle
