// What the error analysis knows of a Formula's steps before it has any numbers.
#pragma once

#include <vector>

#include "symbolic/program.hpp"

namespace truevec::conformance::callable {

struct Term {
  std::size_t step = 0;
  bool is_negated = false;
};

struct StepOutline {
  // False inside a chain of additions, unless something else uses the step too.
  bool is_needed = false;
  // Even when it is computed with errors, as a sum of squares or max(x, 0) is.
  bool is_never_negative = false;
  // Of the whole chain, if the step is an addition, a subtraction or a comparison.
  std::vector<Term> terms;
};

// x - x is zero whatever the error of x. That is how a formula asks whether x is finite.
inline bool is_self_difference(const symbolic::Step& step) {
  return (step.op == symbolic::Op::kSubtract || step.op == symbolic::Op::kSlack) &&
         step.a == step.b;
}

// Whether a select takes its first operand, or its second, only if that step is not negative.
bool guards(const symbolic::Program& program, const symbolic::Step& select, bool first,
            std::size_t step);

std::vector<StepOutline> outline_of(const symbolic::Program& program);

}  // namespace truevec::conformance::callable
