// Prints a formula's tape, and the graphs of the stages that ship for it.
//
// A tape is printed as a graph too. Its steps are exact, and may also be slack, one_if_zero or
// angle.
#pragma once

#include "traced.hpp"

#ifndef TRUEVEC_TRACE_ONLY
#define TRUEVEC_TRACE_ONLY ""
#endif

namespace truevec::tracer {

constexpr bool is_wanted(std::string_view name, std::string_view only = TRUEVEC_TRACE_ONLY) {
  return only.empty() || name == only;
}

inline std::string text_of(const formula::Step& step) {
  const std::string one = ' ' + std::to_string(step.a), two = one + ' ' + std::to_string(step.b);
  switch (step.op) {
    case Op::kInput:
      return "input";
    case Op::kConstant:
      return "const " + hexadecimal(step.number);
    case Op::kAdd:
      return "add" + two;
    case Op::kSubtract:
      return "sub" + two;
    case Op::kSlack:
      return "slack" + two;
    case Op::kNegate:
      return "neg" + one;
    case Op::kAbs:
      return "abs" + one;
    case Op::kMultiply:
      return "mul" + two;
    case Op::kDivide:
      return "div" + two;
    case Op::kRoot:
      return "sqrt" + one;
    case Op::kOneIfZero:
      return "one_if_zero" + one;
    case Op::kAngle:
      return "angle" + two;
    case Op::kSelect:  // Only users' formulas have it.
      break;
  }
  return {};
}

template <class F>
void print_tape(const std::string& name) {
  Traced::start_graph(name + ".tape");
  for (std::size_t i = 0; i < F::kTape.size; ++i) std::cout << text_of(F::kTape.steps[i]) << '\n';
  if (kLimitOf<F> != formula::kNoLimit) std::cout << "property limit " << kLimitOf<F> << '\n';
  std::cout << "property is_predicate " << F::kIsPredicate << "\noutput";
  for (const formula::Index output : F::kTape.results()) std::cout << ' ' << output;
  std::cout << '\n';
}

// Prints NAME.tape, and either NAME.native or NAME.estimate, with NAME.recheck, NAME.if_exact,
// NAME.paired and NAME.approximate where the form has them. The approximation is followed by the
// estimate again, so that the two can be compared. A compact form compiles no more than estimates.
template <class F>
void trace_stages(const std::string& name) {
  constexpr std::size_t kCount = F::kTape.input_count;
  print_tape<F>(name);
  if constexpr (kIsNative<F, Traced>) {
    trace<kCount>(name + ".native", [](const auto& x) { return native(F(), x); });
  }
  // Scalars have no fused step, so those formulas also need their stages where lanes have one.
  if constexpr (!formula::is_one_instruction(F::kTape, /*fused=*/false)) {
    trace<kCount>(name + ".estimate", [](const auto& x) { return estimate(F(), x); });
    if constexpr (F::kIsAlgebraic && !F::kIsDouble && !F::kIsCompact) {
      trace<kCount>(name + ".recheck", [](const auto& x) { return recheck(F(), x); });
      trace<kCount>(name + ".if_exact", [](const auto& x) { return ends_if_exact(F(), x); });
    }
    if constexpr (StartsInPairs<F>) {
      trace<kCount>(name + ".paired", [](const auto& x) {
        const auto pairs = array_of<3>([&](auto i) { return paired<F>(x[i], x[i + 3]); });
        return estimate(F(), from_pairs<F>(pairs));
      });
    }
    if constexpr (kHasApproximation<F> && !F::kIsCompact) {
      trace<kCount>(name + ".approximate",
                    [](const auto& x) { return std::pair(approximate(F(), x), estimate(F(), x)); });
    }
  }
}

// Packed arrays run a componentwise formula on one number at a time. That form is called NAME_x.
template <class F, bool IsWanted>
void trace_form(const std::string& name) {
  if constexpr (IsWanted) {
    trace_stages<F>(name);
    if constexpr (formula::is_componentwise(F::kTape))
      trace_stages<typename F::OneComponent>(name + "_x");
  }
}

}  // namespace truevec::tracer

#define TRUEVEC_TRACE_AS(Form, name, Float)                                          \
  truevec::tracer::trace_form<truevec::formula::Form<truevec::formula::name, Float>, \
                              truevec::tracer::is_wanted(#name)>(#name);
#define TRUEVEC_TRACE(name, Float) TRUEVEC_TRACE_AS(Form, name, Float)
