// Intervals of floats, and what else the rules of both shading standards use.
#pragma once

#include <array>
#include <cmath>
#include <limits>

#include "conformance/catalogue/operation.hpp"

namespace truevec::conformance {

inline constexpr double kLeastNormalFloat = std::numeric_limits<float>::min();
inline constexpr double kLargestFloat = std::numeric_limits<float>::max();

// Its ends are floats or infinities. If they are NaN it stands for NaN, and holds no number.
struct Interval {
  // Of a number on which a standard sets no limit.
  static Interval unbounded() { return {-HUGE_VAL, HUGE_VAL}; }

  [[nodiscard]] bool is_unbounded() const { return low == -HUGE_VAL && high == HUGE_VAL; }
  [[nodiscard]] bool holds(double number) const {
    return low <= number && number <= high &&
           (!keeps_sign || std::signbit(number) == std::signbit(low));
  }

  // With zero too, if it holds a subnormal.
  [[nodiscard]] Interval or_flushed() const;

  double low = 0, high = 0;
  bool keeps_sign = false;  // It is a single number, and the other zero will not do.
};

// One for each number of a result. Empty if the case is not judged.
using Intervals = std::optional<PerNumber<Interval>>;

// The least that holds both. A number and NaN together are unbounded.
Interval hull(const Interval& a, const Interval& b);

// The floats on either side of the exact sum a + b.
double float_at_most(double a, double b = 0);
double float_at_least(double a, double b = 0);

// At a power of two this is the smaller gap, and past the largest float the last one.
double standard_ulp(double number);

// The distances from the exact value to midway between each end and the next float outside it.
Allowance allowance_of(const Interval& interval, const Expected& expected);

// A standard's rule for the operation, or null if it has none.
template <class Rule, std::size_t Count>
const Rule* rule_in(const std::array<Rule, Count>& rules, const Operation& operation) {
  for (const Rule& rule : rules) {
    if (rule.operation == operation.name) return &rule;
  }
  return nullptr;
}

}  // namespace truevec::conformance
