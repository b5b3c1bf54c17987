#include "oracle/schedule.hpp"

#include <map>
#include <tuple>
#include <unordered_map>

namespace truevec::oracle {
namespace {

struct LeafOrder {
  bool operator()(const Fraction* a, const Fraction* b) const {
    if (a->top.exponent != b->top.exponent) return a->top.exponent < b->top.exponent;
    if (a->bottom != b->bottom) return a->bottom < b->bottom;
    return a->top.magnitude < b->top.magnitude;
  }
};

class Scheduler {
 public:
  Schedule run(const Node& top) && {
    std::vector<const Node*> path{&top};
    while (!path.empty()) {
      const Node* node = path.back();
      if (const Node* missing = operand_without_place(*node)) {
        path.push_back(missing);
      } else {
        places_.emplace(node, node->operands[0] ? place_branch(*node) : place_leaf(*node));
        path.pop_back();
      }
    }
    return std::move(entries_);
  }

 private:
  using Spelling = std::tuple<Operator, std::size_t, std::size_t>;

  [[nodiscard]] const Node* operand_without_place(const Node& node) const {
    for (const Node* operand : node.operands) {
      if (operand && !places_.contains(operand)) return operand;
    }
    return nullptr;
  }

  std::size_t place_leaf(const Node& node) {
    const auto [found, is_new] =
        leaves_.emplace(&static_cast<const Leaf&>(node).value, entries_.size());
    if (is_new) entries_.push_back({&node});
    return found->second;
  }

  std::size_t place_branch(const Node& node) {
    const std::size_t a = places_.at(node.operands[0]);
    const std::size_t b = node.operands[1] ? places_.at(node.operands[1]) : a;
    // A node is a size, so a difference commutes too.
    const bool keeps_order = node.op == Operator::kQuotient || a < b;
    const auto [found, is_new] = branches_.emplace(
        keeps_order ? Spelling(node.op, a, b) : Spelling(node.op, b, a), entries_.size());
    if (is_new) {
      entries_[a].last_use = entries_[b].last_use = entries_.size();
      entries_.push_back({&node, {a, b}});
    }
    return found->second;
  }

  Schedule entries_;
  std::unordered_map<const Node*, std::size_t> places_;
  std::map<const Fraction*, std::size_t, LeafOrder> leaves_;
  std::map<Spelling, std::size_t> branches_;
};

}  // namespace

Schedule schedule_of(const Branch& top) { return Scheduler().run(top); }

}  // namespace truevec::oracle
