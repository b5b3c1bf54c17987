#include "conformance/judge/bounded.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>

namespace truevec::conformance {
namespace {

// 2^-24, raised to cover the roundings of this analysis itself, which are 2^29 times smaller.
constexpr double kUnitRoundoff = 0x1p-24 * (1 + 0x1p-20);

bool is_normal_or_zero(double value) {
  return value == 0 || (std::abs(value) >= FLT_MIN && std::abs(value) <= FLT_MAX);
}

// One rounding, of a number that is within `carried` of `value`.
Bounded rounded(double value, double carried, bool operands_in_domain) {
  const double reach = std::abs(value) + carried;
  double error = carried + kUnitRoundoff * reach;
  // After cancellation, the computed number may underflow although the exact one does not.
  if (reach > 0 && std::abs(value) - carried < FLT_MIN) error += FLT_MIN;
  return {value, error, operands_in_domain && is_normal_or_zero(value) && reach <= FLT_MAX};
}

}  // namespace

Bounded input(float value) { return {.value = value, .in_domain = is_normal_or_zero(value)}; }

Bounded operator-(const Bounded& a) { return {-a.value, a.error, a.in_domain}; }

Bounded abs(const Bounded& a) { return {std::abs(a.value), a.error, a.in_domain}; }

Bounded operator+(const Bounded& a, const Bounded& b) {
  return rounded(a.value + b.value, a.error + b.error, a.in_domain && b.in_domain);
}

Bounded operator-(const Bounded& a, const Bounded& b) { return a + -b; }

Bounded operator*(const Bounded& a, const Bounded& b) {
  const double carried =
      std::abs(a.value) * b.error + std::abs(b.value) * a.error + a.error * b.error;
  return rounded(a.value * b.value, carried, a.in_domain && b.in_domain);
}

Bounded operator/(const Bounded& a, const Bounded& b) {
  const double least_divisor = std::abs(b.value) - b.error;
  if (!(least_divisor > 0)) return {.in_domain = false};
  const double value = a.value / b.value;
  return rounded(value, (a.error + std::abs(value) * b.error) / least_divisor,
                 a.in_domain && b.in_domain);
}

Bounded sqrt(const Bounded& a) {
  const double value = std::sqrt(a.value);
  const double carried = std::max(value - std::sqrt(std::max(a.value - a.error, 0.0)),
                                  std::sqrt(a.value + a.error) - value);
  return rounded(value, carried, a.in_domain);
}

Bounded worst_of(std::initializer_list<Bounded> formulas) {
  Bounded worst = *formulas.begin();
  for (const Bounded& formula : formulas) {
    worst.error = std::max(worst.error, formula.error);
    worst.in_domain = worst.in_domain && formula.in_domain;
  }
  return worst;
}

}  // namespace truevec::conformance
