// What a stage needs to know of one step at compile time.
#pragma once

#include "base/attributes.hpp"
#include "formula/form.hpp"

namespace truevec {

using formula::Op;

// Steps with the same rule share their code, which keeps builds short.
struct Rule {
  Op op;
  bool rounds;
  formula::Traits result, a, b;
};

template <class F>
constexpr Rule rule_of(std::size_t at) {
  const formula::Step step = F::kTape.steps[at];
  return {step.op == Op::kSlack ? Op::kSubtract : step.op, F::kFacts[at].rounds, F::kFacts[at].is,
          F::kFacts[step.a].is, F::kFacts[step.b].is};
}

// A tuned stage may have a limit of its own.
template <class F>
inline constexpr int kLimitOf = F::kLimit;

constexpr bool is_sum(Op op) { return op == Op::kAdd || op == Op::kSubtract; }

}  // namespace truevec
