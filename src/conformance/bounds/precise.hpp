// A number with twice the precision of a double and a far wider range, for analysing the errors of
// doubles. Each operation is good to 2^-100 of its result. An infinity soon becomes NaN.
#pragma once

#include <cmath>
#include <compare>

namespace truevec::conformance {

class Precise {
 public:
  constexpr Precise() = default;
  Precise(double value) : Precise(Pair{value, 0}, 0) {}

  // significand 2^exponent, for a significand from 1 to 2.
  static constexpr Precise scaled(double significand, int exponent) {
    Precise number;
    number.high_ = significand;
    number.exponent_ = exponent;
    return number;
  }

  explicit operator double() const { return std::ldexp(high_, exponent_); }

  friend Precise operator-(Precise a) {
    a.high_ = -a.high_;
    a.low_ = -a.low_;
    return a;
  }
  friend Precise abs(const Precise& a) { return a.high_ < 0 ? -a : a; }

  friend Precise operator+(const Precise& a, const Precise& b) {
    if (b.high_ == 0) return a;
    if (a.high_ == 0) return b;
    if (a.exponent_ < b.exponent_) return b + a;
    const int gap = a.exponent_ - b.exponent_;
    if (gap > kNegligibleGap && std::isfinite(b.high_)) return a;
    const Pair other = gap == 0 ? Pair{b.high_, b.low_}
                                : Pair{std::ldexp(b.high_, -gap), std::ldexp(b.low_, -gap)};
    const Pair highs = exact_sum(a.high_, other.high), lows = exact_sum(a.low_, other.low);
    const Pair most = exact_sum(highs.high, highs.low + lows.high);
    return {exact_sum(most.high, most.low + lows.low), a.exponent_};
  }
  friend Precise operator-(const Precise& a, const Precise& b) { return a + -b; }

  friend Precise operator*(const Precise& a, const Precise& b) {
    const double high = a.high_ * b.high_;
    const double low = std::fma(a.high_, b.high_, -high) + (a.high_ * b.low_ + a.low_ * b.high_);
    return {exact_sum(high, low), a.exponent_ + b.exponent_};
  }

  friend Precise operator/(const Precise& a, const Precise& b) {
    const double high = a.high_ / b.high_;
    const double rest = std::fma(-high, b.high_, a.high_) + (a.low_ - high * b.low_);
    return {exact_sum(high, rest / b.high_), a.exponent_ - b.exponent_};
  }

  friend Precise sqrt(const Precise& a) {
    if (!(a.high_ > 0)) return std::sqrt(a.high_);
    const int odd = a.exponent_ % 2 == 0 ? 0 : 1;
    const double square = a.high_ * (1 + odd), high = std::sqrt(square);
    const double rest = std::fma(-high, high, square) + a.low_ * (1 + odd);
    return {exact_sum(high, rest / (2 * high)), (a.exponent_ - odd) / 2};
  }

  friend std::partial_ordering operator<=>(const Precise& a, const Precise& b) {
    return (a - b).high_ <=> 0.0;
  }
  friend bool operator==(const Precise& a, const Precise& b) { return (a - b).high_ == 0; }

 private:
  // high_ is kept within 2^±300, where no product or its error leaves the range of doubles. So of
  // two numbers whose exponents are further apart than this, one is below 2^-200 of the other.
  static constexpr int kNegligibleGap = 800;

  struct Pair {
    double high, low;
  };

  static Pair exact_sum(double a, double b) {
    const double sum = a + b, from_b = sum - a;
    return {sum, (a - (sum - from_b)) + (b - from_b)};
  }

  Precise(Pair pair, int exponent) : high_(pair.high), low_(pair.low), exponent_(exponent) {
    const double size = std::abs(high_);
    if ((size >= 0x1p-300 && size <= 0x1p300) || size == 0 || !std::isfinite(size)) return;
    const int shift = std::ilogb(high_);
    high_ = std::ldexp(high_, -shift);
    low_ = std::ldexp(low_, -shift);
    exponent_ += shift;
  }

  // (high_ + low_) 2^exponent_
  double high_ = 0, low_ = 0;
  int exponent_ = 0;
};

}  // namespace truevec::conformance
