#include "symbolic/program.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>
#include <tuple>

#include "base/bits.hpp"
#include "symbolic/limits.hpp"

namespace truevec::symbolic {
namespace {

using formula::Index;

class StepList {
 public:
  explicit StepList(std::vector<Step>& steps) : steps_(steps) {}

  void add_input(const Node& input) { indices_[&input] = append({}); }

  // Without recursion, since a thread's stack may be small.
  Index add(const Node& last) {
    for (std::vector<const Node*> pending{&last}; !pending.empty();) {
      const Node& node = *pending.back();
      const auto operands = std::span(node.operands).first(node.operand_count());
      const auto missing = std::ranges::find_if(
          operands, [&](const Symbol& operand) { return !indices_.contains(&Node::of(operand)); });
      if (missing != operands.end()) {
        pending.push_back(&Node::of(*missing));
      } else {
        if (!indices_.contains(&node)) indices_[&node] = shared(node);
        pending.pop_back();
      }
    }
    return indices_.at(&last);
  }

 private:
  Index append(const Step& step) {
    if (steps_.size() == kMostFormulaSteps) refuse_too_many_steps();
    steps_.push_back(step);
    return static_cast<Index>(steps_.size() - 1);
  }

  Index shared(const Node& node) {
    if (node.op == Op::kInput)
      throw std::invalid_argument("truevec::Formula: it uses a parameter of another formula");
    std::array<Index, 3> at{};
    for (std::size_t i = 0; i < node.operand_count(); ++i)
      at[i] = indices_.at(&Node::of(node.operands[i]));
    // The order changes no value, not even a zero's sign.
    if ((node.op == Op::kAdd || node.op == Op::kMultiply) && at[1] < at[0]) std::swap(at[0], at[1]);
    const auto [entry, is_new] = known_.try_emplace({node.op, at, node.signs, bits_of(node.value)});
    if (is_new) entry->second = append({node.op, at[0], at[1], at[2], node.signs, node.value});
    return entry->second;
  }

  std::vector<Step>& steps_;
  std::map<const Node*, Index> indices_;
  std::map<std::tuple<Op, std::array<Index, 3>, unsigned, std::uint64_t>, Index> known_;
};

std::vector<std::uint64_t> nan_sources_of(const Program& program) {
  std::vector<std::uint64_t> of_step, of_output;
  for (const auto& [op, a, b, c, signs, value] : program.steps) {
    const std::size_t at = of_step.size();
    of_step.push_back(op == Op::kInput      ? (at < 64 ? std::uint64_t{1} << at : 0)
                      : op == Op::kConstant ? 0
                      : op != Op::kSelect
                          ? of_step[a] | of_step[b]
                          : (of_step[a] & of_step[b]) |
                                (of_step[c] & of_step[(signs & kIfNan) != 0 ? a : b]));
  }
  for (const Index output : program.outputs) of_output.push_back(of_step[output]);
  return of_output;
}

}  // namespace

Program::Program(const std::vector<Symbol>& inputs, const std::vector<Symbol>& results)
    : input_count(inputs.size()) {
  StepList list(steps);
  for (const Symbol& input : inputs) list.add_input(Node::of(input));
  for (const Symbol& result : results) outputs.push_back(list.add(Node::of(result)));
  require_within_limits(*this);
  nan_sources = nan_sources_of(*this);
  for_floats = lowered(*this, /*in_pairs=*/false);
  for_doubles = lowered(*this, /*in_pairs=*/true);
}

}  // namespace truevec::symbolic
