// A tape as a polynomial in its leaves. A leaf is a sum or difference of two inputs, or an input
// that is used in any other way.
#pragma once

#include <algorithm>
#include <optional>

#include "formula/range.hpp"

namespace truevec::formula {

constexpr bool is_sum_of_inputs(const Tape& tape, const Step& step) {
  return (step.op == Op::kAdd || step.op == Op::kSubtract) &&
         std::max(step.a, step.b) < tape.input_count;
}

struct Leaves {
  std::array<Index, kMostSteps> at{};
  std::size_t count = 0;
};

constexpr Leaves leaves_of(const Tape& tape) {
  std::array<bool, kMostSteps> is_leaf{};
  for (Index i = tape.input_count; i < tape.size; ++i) {
    const Step& step = tape.steps[i];
    is_leaf[i] = is_sum_of_inputs(tape, step);
    if (is_leaf[i] || step.op == Op::kConstant) continue;
    for (const Index operand : {step.a, step.b}) is_leaf[operand] |= operand < tape.input_count;
  }
  Leaves leaves;
  for (Index i = 0; i < tape.size; ++i) {
    if (is_leaf[i]) leaves.at[leaves.count++] = i;
  }
  return leaves;
}

// Multiplied out, a step is so many products, each of `degree` leaves.
struct Growth {
  double terms;
  int degree;
  unsigned axes;  // A bit for each axis along which every product has a difference.
};

// That of the first output, if the tape is a homogeneous polynomial with no constant but zero.
constexpr std::optional<Growth> growth_of(const Tape& tape) {
  std::array<Growth, kMostSteps> all{};
  for (Index i = 0; i < tape.size; ++i) {
    const Step& step = tape.steps[i];
    const Growth a = all[step.a], b = all[step.b];
    const bool adds = adds_or_subtracts(step.op);
    if (step.op == Op::kInput || is_sum_of_inputs(tape, step)) {
      const int axis = tape.steps[step.a].number;
      const bool along_axis = step.op == Op::kSubtract && axis == tape.steps[step.b].number;
      all[i] = {1, 1, along_axis ? 1U << axis : 0};
    } else if (step.op == Op::kConstant && step.number == 0) {
      all[i] = {0, 0, ~0U};
    } else if (step.op == Op::kMultiply && a.degree != 0 && b.degree != 0) {
      all[i] = {a.terms * b.terms, a.degree + b.degree, a.axes | b.axes};
    } else if (adds && (a.degree == b.degree || b.degree == 0)) {
      all[i] = {a.terms + b.terms, a.degree, a.axes & b.axes};
    } else {
      return std::nullopt;
    }
  }
  return all[tape.outputs[0]];
}

template <class F>
concept PolynomialSign = F::kIsSign && growth_of(F::kTape)
.has_value();

}  // namespace truevec::formula
