// The arccosine, by narrowing an interval until its leading bits are certain.
#include "oracle/to_real.hpp"

namespace truevec::oracle {
namespace {

constexpr int kFirstPrecision = 160;

// In units of 2^-precision.
struct Interval {
  Integer low, high;
};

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
  const Integer x = whole_root(divide(a, b, 2 * precision).whole);
  const Integer x_squared = divide(a, b, precision).whole;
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

Interval right_angle(int precision) {
  static const Interval kFirst = compute_right_angle(kFirstPrecision);
  return precision == kFirstPrecision ? kFirst : compute_right_angle(precision);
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

}  // namespace

Real arccos_over_root(const Number& a, const Number& b) {
  if (!b.is_finite() || b.is_zero()) return {.kind = Kind::kNan};
  if (!a.negative && a * a == b) return {};
  // Any other angle is transcendental, so the ends agree at last.
  for (int precision = kFirstPrecision;; precision *= 2) {
    const Interval angle = enclose_arccos(a, b, precision);
    Real low = to_real({false, angle.low, -precision});
    const Real high = to_real({false, angle.high, -precision});
    if (low.leading == high.leading && low.trailing == high.trailing &&
        low.exponent == high.exponent) {
      low.has_more = true;
      return low;
    }
  }
}

}  // namespace truevec::oracle
