#include "oracle/separation.hpp"

#include <algorithm>
#include <cstdint>

namespace truevec::oracle {
namespace {

// A logarithm to base 2 in units of 2^-20, rounded up. Whole bits would add one for each term of a
// long sum.
using Logarithm = std::int64_t;
constexpr Logarithm kOneBit = 1 << 20;

// These keep every product below within 63 bits.
constexpr std::int64_t kMostBits = 1 << 26;
constexpr int kMostRoots = 16;

// The number is 2^twos U / L for algebraic integers U and L. No conjugate of U is larger in size
// than 2^upper, and none of L than 2^lower.
struct Height {
  std::int64_t twos;
  Logarithm upper, lower;
};

Logarithm logarithm_of(const Integer& whole) { return whole == 1 ? 0 : bit_count(whole) * kOneBit; }

// log2(1 + x) is at most 1 and at most 1.5 x, for 0 <= x <= 1.
Logarithm logarithm_of_sum(Logarithm a, Logarithm b) {
  const Logarithm gap = std::min<Logarithm>(std::abs(a - b) / kOneBit, 32);
  return std::max(a, b) + std::min(kOneBit, (3 * kOneBit / 2 >> gap) + 1);
}

Height height_of_fraction(const Fraction& a) {
  return {a.top.exponent, logarithm_of(a.top.magnitude), logarithm_of(a.bottom)};
}

Height height_of_sum(const Height& a, const Height& b) {
  const std::int64_t twos = std::min(a.twos, b.twos);
  return {twos,
          logarithm_of_sum((a.twos - twos) * kOneBit + a.upper + b.lower,
                           (b.twos - twos) * kOneBit + b.upper + a.lower),
          a.lower + b.lower};
}

// sqrt(U / L) is both sqrt(U L) / |L| and |U| / sqrt(U L).
Height height_of_root(const Height& a) {
  const std::int64_t odd = a.twos & 1;
  const Logarithm upper = a.upper + odd * kOneBit, mean = (upper + a.lower + 1) / 2;
  return {(a.twos - odd) / 2, std::min(upper, mean), std::min(a.lower, mean)};
}

Height height_of_entry(const Entry& entry, const std::vector<Height>& earlier) {
  const Operator op = entry.node->op;
  if (op == Operator::kFraction)
    return height_of_fraction(static_cast<const Leaf*>(entry.node)->value);
  const Height &a = earlier[entry.operands[0]], &b = earlier[entry.operands[1]];
  if (op == Operator::kProduct) return {a.twos + b.twos, a.upper + b.upper, a.lower + b.lower};
  if (op == Operator::kQuotient) return {a.twos - b.twos, a.upper + b.lower, a.lower + b.upper};
  return op == Operator::kRoot ? height_of_root(a) : height_of_sum(a, b);
}

// Each of these roots at most doubles the degree of the field. The root of a fraction adds nothing
// if it is a rational multiple of an earlier one.
int count_new_roots(const Schedule& formula) {
  int count = 0;
  std::vector<const Fraction*> radicands;
  for (const Entry& entry : formula) {
    if (entry.node->op != Operator::kRoot) continue;
    if (const Node* operand = entry.node->operands[0]; operand->op == Operator::kFraction) {
      const Fraction& a = static_cast<const Leaf*>(operand)->value;
      const auto is_multiple = [&](const Fraction* b) {
        return rational_root({a.top * b->top, a.bottom * b->bottom}).has_value();
      };
      if (std::ranges::any_of(radicands, is_multiple)) continue;
      radicands.push_back(&a);
    }
    if (++count > kMostRoots) break;
  }
  return count;
}

}  // namespace

bool is_algebraic(const Schedule& formula) {
  return std::ranges::none_of(formula, [](const Entry& entry) {
    const Operator op = entry.node->op;
    return op == Operator::kArctangent || op == Operator::kSine || op == Operator::kCosine;
  });
}

// The product of U's conjugates is a whole number, so |U| >= 2^(-upper (degree - 1)) unless U = 0.
std::optional<int> least_exponent(const Schedule& formula) {
  const int roots = count_new_roots(formula);
  if (roots > kMostRoots) return std::nullopt;
  std::vector<Height> heights;
  for (const Entry& entry : formula) {
    const Height height = height_of_entry(entry, heights);
    if (std::max({std::abs(height.twos), height.upper / kOneBit, height.lower / kOneBit}) >
        kMostBits)
      return std::nullopt;
    heights.push_back(height);
  }
  const Height& top = heights.back();
  const std::int64_t degree = std::int64_t{1} << roots;
  const std::int64_t bits = (top.upper * (degree - 1) + top.lower) / kOneBit + 1;
  if (bits > kMostBits) return std::nullopt;
  return static_cast<int>(top.twos - bits);
}

}  // namespace truevec::oracle
