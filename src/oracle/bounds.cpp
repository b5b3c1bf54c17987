#include "oracle/bounds.hpp"

#include <algorithm>

#include "oracle/enclosure.hpp"

namespace truevec::oracle {
namespace {

// The same positive numbers, in units of 2^exponent.
Bounds rescaled(const Bounds& a, int exponent) {
  const int dropped = exponent - a.exponent;
  if (dropped <= 0) return {a.low << -dropped, a.high << -dropped, exponent};
  return {a.low >> dropped, ((a.high - 1) >> dropped) + 1, exponent};
}

int unit_of_sum(const Bounds& a, const Bounds& b, int precision) {
  return std::max(a.ceiling_exponent(), b.ceiling_exponent()) - precision;
}

// The bits after the point that leave `precision` bits of a function that is near x for small x.
int places_for(const Bounds& x, int precision) {
  return precision + std::max(0, -x.ceiling_exponent());
}

// Neither function is steeper than 1.
Bounds bound_wave(const Bounds& a, int precision, Interval SineAndCosine::*function) {
  const int places = places_for(a, precision);
  const Interval at_low = enclose_sine_and_cosine(a.lower_end(), places).*function;
  const Bounds x = rescaled(a, -places);
  return {at_low.low - (x.high - x.low), at_low.high + (x.high - x.low), -places};
}

}  // namespace

int Bounds::ceiling_exponent() const {
  return exponent + std::max(bit_count(low), bit_count(high));
}

int Bounds::good_bits() const {
  return std::min(bit_count(low), bit_count(high)) - 1 - bit_count(high - low);
}

Bounds negated(const Bounds& a) { return {-a.high, -a.low, a.exponent}; }

Bounds trimmed(const Bounds& a, int precision) {
  return rescaled(a, std::max(a.exponent, a.ceiling_exponent() - precision));
}

Bounds bound_sum(const Bounds& a, const Bounds& b, int precision) {
  const int unit = unit_of_sum(a, b, precision);
  const Bounds x = rescaled(a, unit), y = rescaled(b, unit);
  return {x.low + y.low, x.high + y.high, unit};
}

Bounds bound_difference(const Bounds& a, const Bounds& b, int precision) {
  const int unit = unit_of_sum(a, b, precision);
  const Bounds x = rescaled(a, unit), y = rescaled(b, unit);
  return {x.low - y.high, x.high - y.low, unit};
}

// Each upper end below is the lower one and a bound on the width. A width is short, so that saves
// one long operation in two.

Bounds bound_product(const Bounds& a, const Bounds& b, int precision) {
  const Integer low = a.low * b.low;
  return trimmed(
      {low, low + (a.high - a.low) * b.high + a.low * (b.high - b.low), a.exponent + b.exponent},
      precision);
}

// With q = a.low / b.high, a.high / b.low is q + (width of a + q width of b) / b.low.
Bounds bound_quotient(const Bounds& a, const Bounds& b, int precision) {
  const int shift = std::max(0, precision + bit_count(b.high) - bit_count(a.low));
  const Integer low = floor_quotient(a.low << shift, b.high);
  const Integer spread = ((a.high - a.low) << shift) + (low + 1) * (b.high - b.low);
  return trimmed({low, low + 2 + floor_quotient(spread, b.low), a.exponent - b.exponent - shift},
                 precision);
}

// The root is concave, so it stays under its tangent at the lower end.
Bounds bound_root(const Bounds& a, int precision) {
  int shift = std::max(0, 2 * precision - bit_count(a.low));
  if ((a.exponent - shift) % 2 != 0) ++shift;
  const Integer low = whole_root(a.low << shift);
  return {low, low + 2 + floor_quotient((a.high - a.low) << shift, 2 * low),
          (a.exponent - shift) / 2};
}

// arctan t is arccos(1 / sqrt(1 + t^2)), and rises with t.
Bounds bound_arctangent(const Bounds& a, int precision) {
  const int places = places_for(a, precision);
  const auto at = [places](const Number& t) { return enclose_arccos(1, 1 + t * t, places); };
  return {at(a.lower_end()).low, at(a.upper_end()).high, -places};
}

Bounds bound_sine(const Bounds& a, int precision) {
  return bound_wave(a, precision, &SineAndCosine::sine);
}

Bounds bound_cosine(const Bounds& a, int precision) {
  return bound_wave(a, precision, &SineAndCosine::cosine);
}

}  // namespace truevec::oracle
