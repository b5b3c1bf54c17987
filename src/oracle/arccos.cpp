// The arccosine, by narrowing an interval until its leading bits are certain.
#include "oracle/enclosure.hpp"
#include "oracle/to_digits.hpp"

namespace truevec::oracle {
namespace {

constexpr int kFirstPrecision = 160;

Interval operator+(const Interval& a, const Interval& b) {
  return {a.low + b.low, a.high + b.high};
}
Interval operator-(const Interval& a, const Interval& b) {
  return {a.low - b.high, a.high - b.low};
}

// arcsin(x) for x^2 = a / b <= 1/2, as x (1 + x^2/6 + 3 x^4/40 + ...). Each term is less than half
// the one before and gains three truncations, so it is short by less than 6 units; the terms after
// one that truncates to zero add up to less than that.
Interval arcsin_of_root(const Number& a, const Number& b, int precision) {
  const Integer x = whole_root(whole_quotient(a, b, 2 * precision).whole);
  const Integer x_squared = whole_quotient(a, b, precision).whole;
  Integer term = Integer(1) << precision, sum = term;
  unsigned n = 1;
  for (; !term.is_zero(); ++n) {
    term = (term * x_squared >> precision) * ((2 * n - 1) * (2 * n - 1)) / (2 * n * (2 * n + 1));
    sum += term;
  }
  return {x * sum >> precision, ((x + 1) * (sum + 6 * n) >> precision) + 1};
}

Interval compute_right_angle(int precision) {
  const Interval third = arcsin_of_root(1, 4, precision);
  return third + third + third;
}

}  // namespace

Interval right_angle(int precision) {
  constexpr int kKept = 1536;  // Enough to reduce any double at the first try.
  static const Interval kRightAngle = compute_right_angle(kKept);
  if (precision > kKept) return compute_right_angle(precision);
  return {kRightAngle.low >> (kKept - precision), (kRightAngle.high >> (kKept - precision)) + 1};
}

// From the sine or the cosine, whichever is smaller.
Interval enclose_arccos(const Number& a, const Number& b, int precision) {
  const Number square = a * a;
  if (square + square <= b) {
    const Interval turn = arcsin_of_root(square, b, precision);
    return a.negative ? right_angle(precision) + turn : right_angle(precision) - turn;
  }
  Interval turn = arcsin_of_root(b - square, b, precision);
  if (!a.negative) return turn;  // A tiny angle takes thousands of bits, at which pi is slow.
  const Interval right = right_angle(precision);
  return right + right - turn;
}

Digits digits_of_arccos(const Number& a, const Number& b) {
  if (!b.is_finite() || b.is_zero()) return {.kind = Kind::kNan};
  if (!a.negative && a * a == b) return {};
  // Any other angle is transcendental, so the ends agree at last.
  for (int precision = kFirstPrecision;; precision *= 2) {
    const Interval angle = enclose_arccos(a, b, precision);
    const Digits low = to_digits({false, angle.low, -precision});
    if (have_same_bits(low, to_digits({false, angle.high, -precision}))) return just_past(low);
  }
}

}  // namespace truevec::oracle
