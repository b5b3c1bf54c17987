// Runs a tape in MPFR. That shares the formula with the library but none of its arithmetic, and
// nothing with the oracle.
#pragma once

#include <cmath>
#include <vector>

#include "conformance/catalogue/value.hpp"
#include "formula/tape.hpp"
#include "support/mpfr_number.hpp"

namespace truevec::test {

inline Mpfr step_in_mpfr(formula::Op op, const Mpfr& a, const Mpfr& b) {
  using formula::Op;
  switch (op) {
    case Op::kAdd:
      return a + b;
    case Op::kSubtract:
      return a - b;
    case Op::kSlack:
      return Mpfr(settled(b) <= settled(a) ? 1 : -1);
    case Op::kNegate:
      return a * Mpfr(-1);
    case Op::kAbs:
      return abs(a);
    case Op::kMultiply:
      return a * b;
    case Op::kDivide:
      return a / b;
    case Op::kRoot:
      return sqrt(a);
    case Op::kOneIfZero:
      return abs(a) <= Mpfr(0) ? Mpfr(1) : a;
    default:
      return isfinite(a) && isfinite(b) && !(a + abs(b) <= Mpfr(0)) ? atan2(a, b) : Mpfr(NAN);
  }
}

// Each output, rounded to the format of the arguments. A slack gives whether it holds.
inline conformance::Values tape_in_mpfr(const formula::Tape& tape,
                                        const conformance::Values& arguments) {
  using conformance::Value;
  const bool in_floats = arguments[0].format == conformance::Format::kBinary32;
  const Mpfr::Precision precision(in_floats ? 4096 : 24576);
  std::vector<Mpfr> values;
  values.reserve(tape.size);
  for (const auto& [op, a, b, number] : std::span(tape.steps).first(tape.size)) {
    values.push_back(op == formula::Op::kInput      ? Mpfr(arguments[values.size()].to_double())
                     : op == formula::Op::kConstant ? Mpfr(number)
                                                    : step_in_mpfr(op, values[a], values[b]));
  }
  conformance::Values outputs;
  for (const formula::Index at : tape.results()) {
    const Mpfr value = settled(values[at]);
    outputs.push_back(tape.steps[at].op == formula::Op::kSlack ? Value(Mpfr(0) <= value)
                      : in_floats                              ? Value(value.to_float(MPFR_RNDN))
                                                               : Value(value.to_double(MPFR_RNDN)));
  }
  return outputs;
}

}  // namespace truevec::test
