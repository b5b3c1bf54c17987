#include "oracle/to_real.hpp"

#include <optional>

namespace truevec::oracle {
namespace {

// IEEE 754's quotient if an operand is zero, infinite or NaN. A root leaves all three as they are.
std::optional<Real> special_quotient(const Number& a, const Number& b) {
  const bool negative = a.negative != b.negative;
  if (a.is_nan() || b.is_nan() || (a.is_zero() && b.is_zero()) ||
      (a.is_infinite() && b.is_infinite())) {
    return kNotANumber;
  }
  if (a.is_infinite() || b.is_zero()) return Real{.kind = Kind::kInfinite, .negative = negative};
  if (a.is_zero() || b.is_infinite()) return Real{.negative = negative};
  return std::nullopt;
}

// A number a little more than `floor`, which has at least 128 bits, if `is_more`.
Real to_real(const Number& floor, bool is_more) {
  Real result = oracle::to_real(floor);
  result.has_more = result.has_more || is_more;
  return result;
}

// ±sqrt(a / b), for positive finite numbers.
Real root_of_quotient(bool negative, const Number& a, const Number& b) {
  const int shift = 129 - (top_bit(a) - top_bit(b)) / 2;
  const Quotient square = whole_quotient(a, b, 2 * shift);
  const Integer whole = whole_root(square.whole);
  return to_real({negative, whole, -shift}, square.has_remainder || whole * whole != square.whole);
}

}  // namespace

Real to_real(const Number& a) {
  if (!a.is_finite() || a.is_zero()) return {.kind = a.kind, .negative = a.negative};
  const int dropped = static_cast<int>(msb(a.magnitude)) - 63;
  const Integer kept = dropped > 64 ? a.magnitude >> (dropped - 64) : a.magnitude << (64 - dropped);
  return {.negative = a.negative,
          .leading = (kept >> 64).convert_to<std::uint64_t>(),
          .exponent = a.exponent + dropped,
          .has_more = static_cast<int>(lsb(a.magnitude)) < dropped,
          .trailing = (kept & ~std::uint64_t{0}).convert_to<std::uint64_t>()};
}

Real quotient(const Number& a, const Number& b) {
  if (const std::optional<Real> special = special_quotient(a, b)) return *special;
  const int shift = 128 - (top_bit(a) - top_bit(b));
  const Quotient result = whole_quotient(a, b, shift);
  return to_real({a.negative != b.negative, result.whole, -shift}, result.has_remainder);
}

Real root(const Number& a) {
  return a.is_finite() && !a.is_zero() ? root_of_quotient(false, a, 1) : to_real(a);
}

Real over_root(const Number& a, const Number& b) {
  if (const std::optional<Real> special = special_quotient(a, b)) return *special;
  return root_of_quotient(a.negative, a * a, b);
}

Real root_over(const Number& a, const Number& b) {
  if (const std::optional<Real> special = special_quotient(a, b)) return *special;
  return root_of_quotient(b.negative, a, b * b);
}

Real times_sign(Real x, const Number& s) {
  if (!s.is_finite() || s.is_zero()) return kNotANumber;
  x.negative = x.negative != s.negative;
  return x;
}

Sign sign_of(const Number& a) {
  if (!a.is_finite()) return Sign::undefined;
  if (a.is_zero()) return Sign::zero;
  return a.negative ? Sign::negative : Sign::positive;
}

}  // namespace truevec::oracle
