#include "conformance/callable/outline.hpp"

namespace truevec::conformance::callable {
namespace {

using symbolic::Op;

// Shared sums can double the terms at each step. Past this, a sum is one term of the next.
constexpr std::size_t kMostStepsOfChain = 8192;

bool is_addition(Op op) { return op == Op::kAdd || op == Op::kSubtract; }

std::vector<Term> terms_of_chain(const symbolic::Program& program, std::size_t last) {
  std::vector<Term> terms, pending{{last, false}};
  for (std::size_t opened = 0; !pending.empty(); ++opened) {
    const Term term = pending.back();
    pending.pop_back();
    const symbolic::Step& step = program.steps[term.step];
    if (step.op == Op::kNegate) {
      pending.push_back({step.a, !term.is_negated});
    } else if (term.step == last ||
               (is_addition(step.op) && !is_self_difference(step) && opened < kMostStepsOfChain)) {
      pending.push_back({step.a, term.is_negated});
      pending.push_back({step.b, term.is_negated == (step.op == Op::kAdd)});
    } else {
      terms.push_back(term);
    }
  }
  return terms;
}

// What is known of one step inside a branch.
struct KnownSigns {
  std::size_t step = 0;
  unsigned signs = symbolic::kIfNegative | symbolic::kIfZero | symbolic::kIfPositive;
};

// 0 <= x is recorded as a condition on -x.
KnownSigns signs_in_branch(const symbolic::Program& program, const symbolic::Step& select,
                           bool first) {
  using symbolic::kIfNegative, symbolic::kIfPositive, symbolic::kIfZero;
  const unsigned signs = (first ? select.signs : ~select.signs) & KnownSigns().signs;
  const symbolic::Step& slack = program.steps[select.c];
  if (slack.op != Op::kNegate) return {select.c, signs};
  return {slack.a, (signs & kIfZero) | ((signs & kIfNegative) != 0 ? kIfPositive : 0) |
                       ((signs & kIfPositive) != 0 ? kIfNegative : 0)};
}

class SignReasoner {
 public:
  SignReasoner(const symbolic::Program& program, const std::vector<StepOutline>& outline)
      : program_(program), outline_(outline) {}

  // The outline must have the earlier steps.
  [[nodiscard]] bool is_never_negative(std::size_t index) const {
    constexpr int kDepthOfMax = 5;
    const symbolic::Step& step = program_.steps[index];
    const KnownSigns nothing{step.op == Op::kSelect ? signs_in_branch(program_, step, true).step
                                                    : 0};
    return holds_for(index, nothing, step.op == Op::kSelect ? kDepthOfMax : 1);
  }

 private:
  [[nodiscard]] bool holds_for(std::size_t index, KnownSigns known, int depth) const {
    if (outline_[index].is_never_negative || known.signs == 0 ||
        (index == known.step && (known.signs & symbolic::kIfNegative) == 0))
      return true;
    if (depth == 0) return false;
    const symbolic::Step& step = program_.steps[index];
    const auto holds_for_operand = [&](bool first) {
      KnownSigns inside = known;
      if (step.op == Op::kSelect) {
        const KnownSigns branch = signs_in_branch(program_, step, first);
        if (branch.step == known.step) inside.signs &= branch.signs;
      }
      return holds_for(first ? step.a : step.b, inside, depth - 1);
    };
    if (step.op == Op::kConstant) return step.value >= 0;
    if (step.op == Op::kAbs || step.op == Op::kRoot) return true;
    if (step.op == Op::kMultiply && step.a == step.b) return true;
    const bool keeps_signs = step.op == Op::kAdd || step.op == Op::kMultiply ||
                             step.op == Op::kDivide || step.op == Op::kSelect;
    return keeps_signs && holds_for_operand(true) && holds_for_operand(false);
  }

  const symbolic::Program& program_;
  const std::vector<StepOutline>& outline_;
};

}  // namespace

bool guards(const symbolic::Program& program, const symbolic::Step& select, bool first,
            std::size_t step) {
  const KnownSigns known = signs_in_branch(program, select, first);
  return known.step == step && (known.signs & symbolic::kIfNegative) == 0;
}

std::vector<StepOutline> outline_of(const symbolic::Program& program) {
  std::vector<StepOutline> outline(program.steps.size());
  for (std::size_t i = 0; i < outline.size(); ++i)
    outline[i].is_never_negative = SignReasoner(program, outline).is_never_negative(i);
  for (const std::size_t output : program.outputs) outline[output].is_needed = true;
  for (std::size_t i = outline.size(); i-- > program.input_count;) {
    const symbolic::Step& step = program.steps[i];
    if (!outline[i].is_needed || step.op == Op::kConstant) continue;
    if ((is_addition(step.op) || step.op == Op::kSlack) && !is_self_difference(step)) {
      outline[i].terms = terms_of_chain(program, i);
      for (const Term& term : outline[i].terms) outline[term.step].is_needed = true;
    } else {
      outline[step.a].is_needed = outline[step.b].is_needed = true;
      if (step.op == Op::kSelect) outline[step.c].is_needed = true;
    }
  }
  return outline;
}

}  // namespace truevec::conformance::callable
