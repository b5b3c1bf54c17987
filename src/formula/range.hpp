// On which inputs a tape can be run in doubles without overflow or underflow.
#pragma once

#include "formula/facts.hpp"

namespace truevec::formula {

// A multiple of 2^low that is at most 2^high in size.
struct Range {
  int low = 0, high = 0;
};

// This leaves room below each step for its residuals, and for the bounds on those.
inline constexpr int kWidestExponent = 900;

constexpr Range range_of(const Step& step, const Facts& facts, Range a, Range b) {
  constexpr int kFraction = kDoubleDigits - 1;
  // After a quotient or root, pairs of doubles can cancel down to what their second halves hold.
  const int deeper = facts.is.polynomial ? 0 : 64;
  switch (step.op) {
    case Op::kConstant:
      return {0, width_of(step.number)};
    case Op::kAdd:
    case Op::kSubtract:
    case Op::kSlack:
      return {std::min(a.low, b.low) - deeper, std::max(a.high, b.high) + 1};
    case Op::kMultiply:
      return {a.low + b.low, a.high + b.high};
    case Op::kDivide:
      return {a.low - b.high - kFraction, a.high - b.low};
    case Op::kRoot:
      return {(a.low >> 1) - kFraction, (a.high >> 1) + 1};
    case Op::kOneIfZero:
      return {std::min(a.low, 0), std::max(a.high, 0)};
    default:
      return a;
  }
}

constexpr bool stays_in_range(const Tape& tape, std::span<const Facts> facts, Range input) {
  std::array<Range, kMostSteps> ranges{};
  for (Index i = 0; i < tape.size; ++i) {
    const Step& step = tape.steps[i];
    ranges[i] =
        i < tape.input_count ? input : range_of(step, facts[i], ranges[step.a], ranges[step.b]);
    if (ranges[i].low < -kWidestExponent || ranges[i].high > kWidestExponent) return false;
  }
  return true;
}

inline constexpr int kNoLimit = -1;

// The fast stages take inputs that are zero or between 2^-limit and 2^limit.
template <class Float>
constexpr int limit_of(const Tape& tape, std::span<const Facts> facts) {
  using Format = std::numeric_limits<Float>;
  if (stays_in_range(tape, facts, {Format::min_exponent - Format::digits, Format::max_exponent}))
    return kNoLimit;
  int limit = 0;
  for (int more = 512; more > 0; more /= 2) {
    if (stays_in_range(tape, facts, {1 - Format::digits - (limit + more), limit + more}))
      limit += more;
  }
  return limit;
}

}  // namespace truevec::formula
