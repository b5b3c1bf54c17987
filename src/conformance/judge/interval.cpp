#include "conformance/judge/interval.hpp"

#include <algorithm>

namespace truevec::conformance {
namespace {

// An infinity counts as the float that would follow the largest.
double midway_to_next_below(double end) {
  const auto finite = [](double number) { return std::clamp(number, -0x1p128, 0x1p128); };
  return (finite(end) + finite(std::nextafter(static_cast<float>(end), -HUGE_VALF))) / 2;
}

}  // namespace

Interval Interval::or_flushed() const {
  if (low > 0 && low < kLeastNormalFloat) return {0, high};
  if (high < 0 && high > -kLeastNormalFloat) return {low, 0};
  return *this;
}

Interval hull(const Interval& a, const Interval& b) {
  if (std::isnan(a.low) != std::isnan(b.low)) return Interval::unbounded();
  return {std::min(a.low, b.low), std::max(a.high, b.high),
          a.keeps_sign && b.keeps_sign && a.holds(b.low)};
}

double float_at_most(double a, double b) {
  const double sum = a + b, part_of_b = sum - a;
  const double residual = (a - (sum - part_of_b)) + (b - part_of_b);  // Exact, by Knuth's TwoSum.
  const auto nearest = static_cast<float>(sum);
  const bool is_above = nearest > sum || (nearest == sum && residual < 0);
  return is_above ? std::nextafter(nearest, -HUGE_VALF) : nearest;
}

double float_at_least(double a, double b) { return -float_at_most(-a, -b); }

double standard_ulp(double number) {
  const double just_below = std::nextafter(std::abs(number), 0.0);
  return std::ldexp(1.0, std::ilogb(std::clamp(just_below, kLeastNormalFloat, kLargestFloat)) - 23);
}

Allowance allowance_of(const Interval& interval, const Expected& expected) {
  if (expected.exact.kind != oracle::Kind::kFinite) return {};
  return {std::max(0.0, expected.exact.excess_over(midway_to_next_below(interval.low))),
          std::max(0.0, -expected.exact.excess_over(-midway_to_next_below(-interval.high)))};
}

}  // namespace truevec::conformance
