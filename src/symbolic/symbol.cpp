// Recording does no arithmetic that rounds, so the caller's floating-point state does not matter.
#include <algorithm>
#include <limits>

#include "symbolic/limits.hpp"
#include "symbolic/node.hpp"

namespace truevec::symbolic {
namespace {

// Its sign is that of a - b, but it is zero for equal infinities.
Symbol slack(const Symbol& a, const Symbol& b) {
  const auto is_zero = [](const Node& node) { return node.op == Op::kConstant && node.value == 0; };
  if (is_zero(Node::of(b))) return a;
  return is_zero(Node::of(a)) ? -b : Node::step(Op::kSlack, a, b);
}

Symbol by_sign(const Symbol& x, const Symbol& if_negative, const Symbol& if_positive,
               const Symbol& otherwise) {
  return select(Node::condition(x, kIfNegative), if_negative,
                select(Node::condition(x, kIfPositive), if_positive, otherwise));
}

// Itself if that is a zero or NaN, and otherwise -0, which changes no sum.
Symbol without_digits(const Symbol& a) {
  return select(Node::condition(a, kIfZero | kIfNan), a, -0.0f);
}

}  // namespace

const Node& Node::of(const Symbol& symbol) {
  static const Node kZero;
  return symbol.node_ ? *symbol.node_ : kZero;
}

// A thread's stack may be small, so the nodes that one frees wait their turn in a list.
void Node::release(Node* node) {
  thread_local Node* waiting = nullptr;
  thread_local bool is_releasing = false;
  node->next_to_release = std::exchange(waiting, node);
  if (std::exchange(is_releasing, true)) return;
  while (waiting != nullptr) delete std::exchange(waiting, waiting->next_to_release);
  is_releasing = false;
}

Symbol Node::make(Node node) {
  for (const Symbol& operand : node.operands)
    node.depth = std::max(node.depth, of(operand).depth + 1);
  if (node.depth > kMostFormulaSteps) refuse_too_many_steps();
  return Symbol(std::shared_ptr<const Node>(new Node(std::move(node)), release));
}

Symbol::Symbol(float number) : Symbol(Node::constant(detail::widened(number))) {}

// A double holds each half.
Symbol Symbol::of_integer(std::uint64_t bits, bool is_negative) {
  const std::uint64_t size = is_negative ? 0 - bits : bits;
  const auto part = [&](std::uint64_t whole, double unit) {
    return Node::constant(static_cast<double>(static_cast<std::int64_t>(whole)) *
                          (is_negative ? -unit : unit));
  };
  if (size == 0) return {};
  if (size >> std::numeric_limits<double>::digits == 0) return part(size, 1);
  return part(size >> 32, 0x1p32) + part(size & 0xffffffff, 1);
}

Symbol operator+(const Symbol& a, const Symbol& b) { return Node::step(Op::kAdd, a, b); }
Symbol operator-(const Symbol& a, const Symbol& b) { return Node::step(Op::kSubtract, a, b); }
Symbol operator*(const Symbol& a, const Symbol& b) { return Node::step(Op::kMultiply, a, b); }
Symbol operator/(const Symbol& a, const Symbol& b) { return Node::step(Op::kDivide, a, b); }
Symbol operator-(const Symbol& a) { return Node::step(Op::kNegate, a, a); }
Symbol sqrt(const Symbol& a) { return Node::step(Op::kRoot, a, a); }
Symbol abs(const Symbol& a) { return Node::step(Op::kAbs, a, a); }

// Where neither is the larger, the sum has the sign of their zeros, or their NaN.
Symbol max(const Symbol& a, const Symbol& b) {
  return by_sign(slack(a, b), b, a, a + without_digits(b));
}
Symbol min(const Symbol& a, const Symbol& b) {
  return by_sign(slack(a, b), a, b, -(-a + without_digits(-b)));
}
Symbol sign(const Symbol& a) { return by_sign(a, -1, 1, abs(without_digits(a))); }

Condition operator<(const Symbol& a, const Symbol& b) {
  return Node::condition(slack(a, b), kIfNegative);
}
Condition operator<=(const Symbol& a, const Symbol& b) {
  return Node::condition(slack(a, b), kIfNegative | kIfZero);
}
Condition operator==(const Symbol& a, const Symbol& b) {
  return Node::condition(slack(a, b), kIfZero);
}
Condition operator!(const Condition& a) { return Node::opposite(a); }
Condition operator&&(const Condition& a, const Condition& b) {
  return Node::condition(select(a, select(b, 1, 0), 0), kIfPositive);
}

Symbol select(const Condition& condition, const Symbol& a, const Symbol& b) {
  return Node::choice(condition, a, b);
}

}  // namespace truevec::symbolic
