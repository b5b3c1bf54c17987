// Patterns in a tape that let it be run in a quicker way.
#pragma once

#include <algorithm>

#include "formula/tape.hpp"

namespace truevec::formula {

// Each output is one IEEE 754 operation on inputs, which the CPU rounds correctly. If `fused`, that
// may be a sum with a product.
constexpr bool is_one_instruction(const Tape& tape, bool fused) {
  const auto is_on_inputs = [&](const Step& step, Op op) {
    return step.op == op && std::max(step.a, step.b) < tape.input_count;
  };
  return std::ranges::all_of(tape.results(), [&](Index output) {
    const Step& step = tape.steps[output];
    return is_on_inputs(step, Op::kAdd) || is_on_inputs(step, Op::kSubtract) ||
           is_on_inputs(step, Op::kNegate) || is_on_inputs(step, Op::kMultiply) ||
           is_on_inputs(step, Op::kDivide) ||
           (fused && step.op == Op::kAdd && step.a < tape.input_count &&
            is_on_inputs(tape.steps[step.b], Op::kMultiply));
  });
}

// The inputs are two vectors, and each step that reads one applies `op` to like components of both.
constexpr bool starts_in_pairs(const Tape& tape, Op op) {
  return tape.input_count == 6 &&
         std::all_of(&tape.steps[6], &tape.steps[tape.size], [&](const Step& step) {
           return std::min(step.a, step.b) >= 6 ||
                  (step.op == op && step.a < 3 && step.b == step.a + 3);
         });
}

// A hash of an output's formula once the axes are turned, x to y and y to z, `turns` times. It
// ignores the order of a sum's terms, as the contract does.
constexpr std::uint64_t fingerprint(const Tape& tape, std::size_t output, int turns) {
  const auto mixed = [](std::uint64_t seed, std::uint64_t more) {
    const std::uint64_t product = (seed * 0x9e3779b97f4a7c15 + more + 1) * 0xbf58476d1ce4e5b9;
    return (product ^ product >> 29) * 0x94d049bb133111eb;
  };
  std::array<std::uint64_t, kMostSteps> hashes{};
  for (Index i = 0; i < tape.size; ++i) {
    const auto [op, a, b, number] = tape.steps[i];
    const auto kind = static_cast<std::uint64_t>(op);
    if (op == Op::kInput || op == Op::kConstant) {
      const int input = number == kNoAxis ? i : i - number + (number + turns) % 3;
      hashes[i] = mixed(kind, static_cast<std::uint64_t>(op == Op::kInput ? input : number));
    } else {
      hashes[i] = op == Op::kAdd ? hashes[a] + hashes[b] : mixed(mixed(kind, hashes[a]), hashes[b]);
    }
  }
  return hashes[tape.outputs[output]];
}

// y and z are the x of the result on turned arguments.
constexpr bool treats_axes_alike(const Tape& tape) {
  return tape.output_count == 3 && fingerprint(tape, 1, 0) == fingerprint(tape, 0, 1) &&
         fingerprint(tape, 2, 0) == fingerprint(tape, 0, 2);
}

// They also depend on no other axis.
constexpr bool is_componentwise(const Tape& tape) {
  std::array<bool, kMostSteps> mixes{};
  for (Index i = 0; i < tape.size; ++i) {
    const auto [op, a, b, axis] = tape.steps[i];
    mixes[i] = op == Op::kInput ? axis == 1 || axis == 2 : mixes[a] || mixes[b];
  }
  return treats_axes_alike(tape) && !mixes[tape.outputs[0]];
}

}  // namespace truevec::formula
