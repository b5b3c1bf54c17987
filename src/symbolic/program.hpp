// A user's formula as data: its steps in order, and the instructions of its first stage.
#pragma once

#include <compare>
#include <cstdint>
#include <vector>

#include "symbolic/instructions.hpp"
#include "symbolic/node.hpp"

namespace truevec::symbolic {

// As a Node, but its operands are earlier steps.
struct Step {
  Op op = Op::kInput;
  formula::Index a = 0, b = 0, c = 0;
  unsigned signs = 0;
  double value = 0;
};

struct Program {
  // Equal steps are shared, and unused ones left out. Throws std::invalid_argument.
  Program(const std::vector<Symbol>& inputs, const std::vector<Symbol>& results);

  [[nodiscard]] const Instructions& instructions(float /*format*/) const { return for_floats; }
  [[nodiscard]] const Instructions& instructions(double /*format*/) const { return for_doubles; }

  std::size_t input_count = 0;  // They are the first steps.
  std::vector<Step> steps;
  std::vector<formula::Index> outputs;
  // For each output, those of the first 64 inputs that make it NaN if they are, as bits.
  std::vector<std::uint64_t> nan_sources;
  Instructions for_floats, for_doubles;
};

}  // namespace truevec::symbolic
