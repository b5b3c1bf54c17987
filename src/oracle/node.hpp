// What a Real points to when its digits are not all of it. A node stands for a positive number,
// and never changes its value, so Reals and threads share nodes freely.
#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <utility>

#include <truevec/oracle/real.hpp>

#include "oracle/bounds.hpp"
#include "oracle/fraction.hpp"

namespace truevec::oracle {

enum class Operator {
  kDeferred,
  kFraction,
  kSum,
  kDifference,
  kProduct,
  kQuotient,
  kRoot,
  kArctangent,
  kSine,
  kCosine
};

struct Node {
  explicit Node(Operator what) : op(what) {}
  Node(const Node&) = delete;
  Node& operator=(const Node&) = delete;
  virtual ~Node() = default;

  Operator op;
  // It owns one count of each. None is deferred.
  std::array<const Node*, 2> operands{};
  mutable std::atomic<std::size_t> owners = 1;
  mutable const Node* next_to_delete = nullptr;
};

// Adds one to the count of its owners.
inline const Node* shared(const Node* node) {
  if (node) node->owners.fetch_add(1, std::memory_order_relaxed);
  return node;
}

struct Leaf : Node {
  explicit Leaf(Fraction size) : Node(Operator::kFraction), value(std::move(size)) {}

  Fraction value;
};

// An operator on its operands, negated if that is what makes it positive.
struct Branch : Node {
  using Node::Node;

  bool is_negated = false;
  Bounds bounds;  // Positive.
};

// The result of an operation on floats or doubles, whose Real has all its digits. Most are only
// rounded, so the formula is built when arithmetic first asks for it.
class Deferred : public Node {
 public:
  Deferred() : Node(Operator::kDeferred) {}
  ~Deferred() override { delete built_.load(); }

  [[nodiscard]] const Real& formula() const;

 private:
  [[nodiscard]] virtual Real build() const = 0;

  mutable std::atomic<const Real*> built_ = nullptr;
};

// The number that recipe() gives, whose digits are known.
template <class Recipe>
Real deferred(const Digits& digits, Recipe recipe) {
  class WithRecipe : public Deferred {
   public:
    explicit WithRecipe(Recipe&& kept) : recipe_(std::move(kept)) {}

   private:
    [[nodiscard]] Real build() const override { return recipe_(); }

    Recipe recipe_;
  };
  return Real(digits, digits.has_more ? new WithRecipe(std::move(recipe)) : nullptr);
}

// The same number, with no deferred node.
Real built(const Real& x);

}  // namespace truevec::oracle
