// A formula as data: a list of steps, recorded by running the formula once, at compile time.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include <truevec/shapes.hpp>

namespace truevec::formula {

// Each is exact, with IEEE 754's rules for zeros, infinities and NaN.
enum class Op : std::uint8_t {
  kInput,
  kConstant,
  kAdd,
  kSubtract,
  kSlack,  // a - b, but zero for equal infinities. So it is not negative just if a >= b.
  kNegate,
  kAbs,
  kMultiply,
  kDivide,
  kRoot,
  kOneIfZero,
  kAngle,   // Of the point (b, a), for a >= 0. NaN at the origin, and if either is infinite.
  kSelect,  // Only in a user's formula.
};

constexpr bool adds_or_subtracts(Op op) {
  return op == Op::kAdd || op == Op::kSubtract || op == Op::kSlack;
}

using Index = std::uint16_t;

struct Step {
  Op op = Op::kInput;
  Index a = 0, b = 0;  // Earlier steps. One with a single operand has it twice.
  int number = 0;      // A constant's value, or an input's axis.

  friend bool operator==(const Step&, const Step&) = default;
};

// The axis of an input that is no part of a vector.
inline constexpr int kNoAxis = 3;

inline constexpr std::size_t kMostSteps = 192, kMostOutputs = 16;

// The inputs are the first steps. A predicate is true if none of its outputs is negative or NaN.
struct Tape {
  // A step that is there already is shared.
  constexpr Index record(const Step& step) {
    for (Index i = input_count; i < size; ++i) {
      if (steps[i] == step) return i;
    }
    steps[size] = step;
    return size++;
  }

  [[nodiscard]] constexpr std::span<const Index> results() const {
    return {outputs.data(), output_count};
  }

  std::array<Step, kMostSteps> steps{};
  std::array<Index, kMostOutputs> outputs{};
  Index size = 0, input_count = 0, output_count = 0;
};

// The number type that formulas are written in. It computes nothing.
struct Symbol {
  [[nodiscard]] constexpr Symbol then(Op op, Symbol other) const {
    return {tape, tape->record({op, step, other.step})};
  }
  [[nodiscard]] constexpr Symbol constant(int value) const {
    return {tape, tape->record({.op = Op::kConstant, .number = value})};
  }

  Tape* tape = nullptr;
  Index step = 0;
};

constexpr Symbol operator+(Symbol a, Symbol b) { return a.then(Op::kAdd, b); }
constexpr Symbol operator+(int a, Symbol b) { return b.constant(a) + b; }
constexpr Symbol operator-(Symbol a, Symbol b) { return a.then(Op::kSubtract, b); }
constexpr Symbol operator-(Symbol a, int b) { return a - a.constant(b); }
constexpr Symbol operator-(Symbol a) { return a.then(Op::kNegate, a); }
constexpr Symbol operator*(Symbol a, Symbol b) { return a.then(Op::kMultiply, b); }
constexpr Symbol operator*(int a, Symbol b) { return b.constant(a) * b; }
constexpr Symbol operator/(Symbol a, Symbol b) { return a.then(Op::kDivide, b); }
constexpr Symbol operator/(Symbol a, int b) { return a / a.constant(b); }
constexpr Symbol abs(Symbol a) { return a.then(Op::kAbs, a); }
constexpr Symbol sqrt(Symbol a) { return a.then(Op::kRoot, a); }
constexpr Symbol one_if_zero(Symbol a) { return a.then(Op::kOneIfZero, a); }

// What a predicate returns: comparisons that must all hold.
struct Condition {
  std::array<Symbol, kMostOutputs> slacks{};
  std::size_t count = 0;
};

constexpr Condition operator>=(Symbol a, Symbol b) { return {{a.then(Op::kSlack, b)}, 1}; }
constexpr Condition operator<=(Symbol a, Symbol b) { return b >= a; }
constexpr Condition operator&&(Condition all, const Condition& more) {
  for (std::size_t i = 0; i < more.count; ++i) all.slacks[all.count++] = more.slacks[i];
  return all;
}

// What a formula returns for the sign of a number.
struct Signum {
  Symbol slack;
};

constexpr Signum sign(Symbol a) { return {a.then(Op::kSlack, a.constant(0))}; }

using Vector = Vec3<Symbol>;

// Visits the symbols of a shape, each with its axis.
constexpr void each(Symbol& symbol, auto visit) { visit(symbol, kNoAxis); }
constexpr void each(Vector& v, auto visit) { visit(v.x, 0), visit(v.y, 1), visit(v.z, 2); }
constexpr void each(Signum& signum, auto visit) { visit(signum.slack, kNoAxis); }
constexpr void each_of_four(auto& whole, auto visit) {
  for (Symbol* symbol : {&whole.x, &whole.y, &whole.z, &whole.w}) visit(*symbol, kNoAxis);
}
constexpr void each(Quaternion<Symbol>& q, auto visit) { each_of_four(q, visit); }
constexpr void each(Matrix4<Symbol>& m, auto visit) {
  for (auto* column : {&m.x, &m.y, &m.z, &m.w}) each_of_four(*column, visit);
}
constexpr void each(Matrix3<Symbol>& m, auto visit) {
  for (Vector* column : {&m.x, &m.y, &m.z}) {
    for (Symbol* symbol : {&column->x, &column->y, &column->z}) visit(*symbol, kNoAxis);
  }
}
constexpr void each(Transform<Symbol>& x, auto visit) {
  each(x.matrix, visit), each(x.translation, visit);
}
template <std::size_t Count>
constexpr void each(std::array<Symbol, Count>& symbols, auto visit) {
  for (Symbol& symbol : symbols) visit(symbol, kNoAxis);
}
constexpr void each(Condition& condition, auto visit) {
  for (std::size_t i = 0; i < condition.count; ++i) visit(condition.slacks[i], kNoAxis);
}

enum class Axes { kAll, kOnlyX };

// With kOnlyX, each vector is one number, and so is the result.
template <class Result, class... Args>
constexpr Tape record(Result (*formula)(Args...), Axes axes) {
  Tape tape;
  const auto read = [&](Symbol& symbol, int axis) {
    if (axes == Axes::kAll || axis == 0 || axis == kNoAxis)
      tape.steps[tape.input_count++].number = axis;
    tape.size = tape.input_count;
    symbol = {&tape, static_cast<Index>(tape.size - 1)};
  };
  Result result = [&](Args... args) {
    return (each(args, read), ...), formula(args...);
  }(Args{}...);
  each(result, [&](Symbol& symbol, int) { tape.outputs[tape.output_count++] = symbol.step; });
  if (axes == Axes::kOnlyX) tape.output_count = 1;
  return tape;
}

}  // namespace truevec::formula
