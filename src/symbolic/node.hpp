// What a Symbol holds: one step, and the steps that it is made from.
#pragma once

#include <array>

#include <truevec/symbol.hpp>

#include "formula/tape.hpp"

namespace truevec::symbolic {

using formula::Op;

// A Condition holds for a set of these.
inline constexpr unsigned kIfNegative = 1, kIfZero = 2, kIfPositive = 4, kIfNan = 8;

// It never changes, so threads and formulas may share it.
struct Node {
  static const Node& of(const Symbol& symbol);
  // Throws if the symbol would be too deep.
  static Symbol make(Node node);
  static void release(Node* node);

  static Symbol constant(double value) { return make({.op = Op::kConstant, .value = value}); }
  static Symbol step(Op op, const Symbol& a, const Symbol& b) { return make({op, {a, b}}); }

  static Condition condition(const Symbol& slack, unsigned signs) { return {slack, signs}; }
  static Condition opposite(const Condition& a) { return {a.slack_, a.signs_ ^ (2 * kIfNan - 1)}; }
  static Symbol choice(const Condition& condition, const Symbol& a, const Symbol& b) {
    return make({Op::kSelect, {a, b, condition.slack_}, condition.signs_});
  }

  [[nodiscard]] std::size_t operand_count() const {
    return op == Op::kInput || op == Op::kConstant ? 0 : op == Op::kSelect ? 3 : 2;
  }

  Op op = Op::kConstant;
  std::array<Symbol, 3> operands{};  // A step with one has it twice.
  unsigned signs = 0;                // Those of the third operand that select the first.
  double value = 0;                  // Of a constant.
  std::size_t depth = 0;
  Node* next_to_release = nullptr;
};

}  // namespace truevec::symbolic
