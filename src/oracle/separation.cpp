#include "oracle/separation.hpp"

#include <algorithm>
#include <cstdint>
#include <map>

namespace truevec::oracle {
namespace {

// A logarithm to base 2 in units of 2^-20, rounded up. Whole bits would add one for each term of a
// long sum.
using Logarithm = std::int64_t;
constexpr Logarithm kOneBit = 1 << 20;

// These keep every product below within 63 bits.
constexpr std::int64_t kMostBits = 1 << 26;
constexpr int kMostRoots = 16;

// Past this, a denominator is taken as one factor, so that a long sum takes linear time.
constexpr std::size_t kMostFactors = 24;

// An algebraic integer, none of whose conjugates is larger in size than 2^size.
struct Factor {
  std::size_t name;
  Logarithm size;

  bool operator<(const Factor& other) const { return name < other.name; }
};
using Powers = std::map<Factor, std::int64_t>;

// The number is 2^twos U / L. U is an algebraic integer, none of whose conjugates is larger in size
// than 2^upper. L is kept as a product, so that a sum or a quotient counts a common factor once.
struct Height {
  std::int64_t twos;
  Logarithm upper;
  Powers lower;
};

Logarithm logarithm_of(const Integer& whole) { return whole == 1 ? 0 : bit_count(whole) * kOneBit; }

// log2(1 + x) is at most 1 and at most 1.5 x, for 0 <= x <= 1.
Logarithm logarithm_of_sum(Logarithm a, Logarithm b) {
  const Logarithm gap = std::min<Logarithm>(std::abs(a - b) / kOneBit, 32);
  return std::max(a, b) + std::min(kOneBit, (3 * kOneBit / 2 >> gap) + 1);
}

Logarithm size_of(const Powers& product) {
  Logarithm size = 0;
  for (const auto& [factor, power] : product) size += power * factor.size;
  return size;
}

// A factor whose size is 0 is 1 or -1.
Powers alone(const Factor& factor) { return factor.size == 0 ? Powers() : Powers{{factor, 1}}; }

Powers product_of(Powers a, const Powers& b) {
  for (const auto& [factor, power] : b) a[factor] += power;
  return a;
}

// a over its greatest common divisor with b.
Powers apart_from(Powers a, const Powers& b) {
  for (const auto& [factor, power] : b) {
    const auto found = a.find(factor);
    if (found == a.end()) continue;
    found->second -= power;
    if (found->second <= 0) a.erase(found);
  }
  return a;
}

Height height_of_sum(const Height& a, const Height& b) {
  const std::int64_t twos = std::min(a.twos, b.twos);
  const auto term = [twos](const Height& x, const Height& other) {
    return (x.twos - twos) * kOneBit + x.upper + size_of(apart_from(other.lower, x.lower));
  };
  return {twos, logarithm_of_sum(term(a, b), term(b, a)),
          product_of(a.lower, apart_from(b.lower, a.lower))};
}

Height height_of_quotient(const Height& a, const Height& b, std::size_t name_of_divisor) {
  return {a.twos - b.twos, a.upper + size_of(apart_from(b.lower, a.lower)),
          product_of(apart_from(a.lower, b.lower), alone({name_of_divisor, b.upper}))};
}

// Both U and L are first multiplied by what makes L a square.
Height height_of_root(Height a) {
  const std::int64_t odd = a.twos & 1;
  Logarithm upper = a.upper + odd * kOneBit;
  for (auto& [factor, power] : a.lower) {
    upper += power % 2 * factor.size;
    power = (power + 1) / 2;
  }
  return {(a.twos - odd) / 2, (upper + 1) / 2, std::move(a.lower)};
}

// The U of entry i has the name 2 i, and its whole L the name 2 i + 1.
class Heights {
 public:
  // Whether it is still of a useful size.
  bool append(const Entry& entry) {
    Height height = height_of(entry);
    const Logarithm lower = size_of(height.lower);
    if (height.lower.size() > kMostFactors) height.lower = alone({2 * heights_.size() + 1, lower});
    heights_.push_back(std::move(height));
    return std::max({std::abs(last().twos), last().upper / kOneBit, lower / kOneBit}) <= kMostBits;
  }

  [[nodiscard]] const Height& last() const { return heights_.back(); }

 private:
  Height height_of(const Entry& entry) {
    const Operator op = entry.node->op;
    if (op == Operator::kFraction) {
      const Fraction& x = static_cast<const Leaf*>(entry.node)->value;
      const std::size_t name = bottoms_.emplace(x.bottom, 2 * heights_.size() + 1).first->second;
      return {x.top.exponent, logarithm_of(x.top.magnitude), alone({name, logarithm_of(x.bottom)})};
    }
    const Height &a = heights_[entry.operands[0]], &b = heights_[entry.operands[1]];
    if (op == Operator::kProduct)
      return {a.twos + b.twos, a.upper + b.upper, product_of(a.lower, b.lower)};
    if (op == Operator::kQuotient) return height_of_quotient(a, b, 2 * entry.operands[1]);
    return op == Operator::kRoot ? height_of_root(a) : height_of_sum(a, b);
  }

  std::vector<Height> heights_;
  std::map<Integer, std::size_t> bottoms_;
};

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
  Heights heights;
  for (const Entry& entry : formula) {
    if (!heights.append(entry)) return std::nullopt;
  }
  const Height& top = heights.last();
  const std::int64_t degree = std::int64_t{1} << roots;
  const std::int64_t bits = (top.upper * (degree - 1) + size_of(top.lower)) / kOneBit + 1;
  if (bits > kMostBits) return std::nullopt;
  return static_cast<int>(top.twos - bits);
}

}  // namespace truevec::oracle
