#include "oracle/refine.hpp"

#include <algorithm>
#include <memory>
#include <string>

#include "oracle/schedule.hpp"
#include "oracle/separation.hpp"

namespace truevec::oracle {
namespace {

// The least, of the bounds that a branch keeps. Their products fit an Integer without allocation.
constexpr int kKeptPrecision = 192;

// The most bits that are spent on a proof of zero, and on a search where there can be no proof.
constexpr int kLongestProof = 1 << 22;
constexpr int kLongestSearch = 1 << 16;
constexpr int kLongestSearchWithAngles = 1 << 13;

Bounds bound_operator(Operator op, const Bounds& a, const Bounds& b, int precision) {
  switch (op) {
    case Operator::kSum:
      return bound_sum(a, b, precision);
    case Operator::kDifference:
      return bound_difference(a, b, precision);
    case Operator::kProduct:
      return bound_product(a, b, precision);
    case Operator::kQuotient:
      return bound_quotient(a, b, precision);
    case Operator::kRoot:
      return bound_root(a, precision);
    case Operator::kArctangent:
      return bound_arctangent(a, precision);
    case Operator::kSine:
      return bound_sine(a, precision);
    default:
      return bound_cosine(a, precision);
  }
}

Bounds kept_bounds(const Node* node, int precision) {
  if (!node) return {};
  if (node->op != Operator::kFraction) return static_cast<const Branch*>(node)->bounds;
  return bound_fraction(static_cast<const Leaf*>(node)->value, precision);
}

Bounds evaluate_at(const Schedule& formula, int precision) {
  std::vector<std::unique_ptr<Bounds>> values(formula.size());
  for (std::size_t i = 0; i < formula.size(); ++i) {
    const Entry& entry = formula[i];
    if (entry.node->op == Operator::kFraction) {
      const Fraction& value = static_cast<const Leaf*>(entry.node)->value;
      values[i] = std::make_unique<Bounds>(bound_fraction(value, precision));
      continue;
    }
    const auto& branch = *static_cast<const Branch*>(entry.node);
    const auto [a, b] = entry.operands;
    Bounds value = bound_operator(branch.op, *values[a], *values[b], precision);
    if (branch.is_negated) value = negated(value);
    // An operand must be positive, even where this precision is too low to show it.
    if (!value.is_positive() && i + 1 < formula.size()) value = branch.bounds;
    values[i] = std::make_unique<Bounds>(std::move(value));
    for (const std::size_t operand : entry.operands) {
      if (formula[operand].last_use == i) values[operand].reset();
    }
  }
  return *values.back();
}

bool leaves_out_zero(const Bounds& a) { return a.is_positive() || a.high.sign() < 0; }

// An iteration loses a few bits at each step. To keep as many as it has lost so far spreads its
// refinements geometrically. A short formula is cheap to evaluate again.
int bits_to_keep(const Schedule& formula, int precision) {
  const std::size_t bits = std::min(formula.size(), static_cast<std::size_t>(precision / 2));
  return std::max(static_cast<int>(bits), kKeptPrecision / 2);
}

Bounds shortened(const Bounds& a, int precision) {
  return a.is_positive() ? trimmed(a, precision) : negated(trimmed(negated(a), precision));
}

// Enough to lose nothing that the operands' bounds have.
int precision_for(const Branch& branch) {
  std::optional<int> good;
  for (const Node* operand : branch.operands) {
    if (!operand || operand->op == Operator::kFraction) continue;
    const int bits = static_cast<const Branch*>(operand)->bounds.good_bits();
    good = std::min(good.value_or(bits), bits);
  }
  return good.value_or(0) > kKeptPrecision ? *good + 8 : kKeptPrecision;
}

// Looser bounds are refined even if they show the sign. An operand that has been refined asks for
// more, so that the variables of an iteration are all refined together. Otherwise the loose ones
// would keep spoiling the rest, and every step would evaluate all the steps before it.
int good_bits_required(const Branch& branch) {
  const auto is_refined = [](const Node* operand) {
    return operand && operand->op != Operator::kFraction &&
           static_cast<const Branch*>(operand)->bounds.good_bits() > kKeptPrecision;
  };
  return std::ranges::any_of(branch.operands, is_refined) ? kKeptPrecision / 2 : 32;
}

[[noreturn]] void give_up(bool has_angles, int precision) {
  throw Undecided("truevec::oracle: two numbers agree at a precision of " +
                  std::to_string(precision) + " bits, and " +
                  (has_angles ? "numbers made from angles cannot be proved equal"
                              : "their formula has too many roots or steps to prove them equal"));
}

std::optional<Bounds> refine_apart_from_zero(const Schedule& formula) {
  const bool has_angles = !is_algebraic(formula);
  const std::optional<int> least = has_angles ? std::nullopt : least_exponent(formula);
  for (int precision = 2 * kKeptPrecision;;) {
    const Bounds bounds = evaluate_at(formula, precision);
    const int wanted = bits_to_keep(formula, precision);
    if (bounds.good_bits() >= wanted) return shortened(bounds, wanted + kKeptPrecision / 2);
    int next = 2 * precision;
    if (!leaves_out_zero(bounds)) {
      const int missing = least ? bounds.ceiling_exponent() - *least : kLongestProof;
      if (missing <= 0) return std::nullopt;
      if (precision + missing <= kLongestProof) {
        next = std::min(next, precision + missing + 64);
      } else {
        const int longest = has_angles ? kLongestSearchWithAngles : kLongestSearch;
        if (precision >= longest) give_up(has_angles, precision);
        next = std::min(next, longest);
      }
    }
    precision = next;
  }
}

}  // namespace

std::optional<Bounds> bounds_apart_from_zero(const Branch& branch) {
  const int precision = precision_for(branch);
  Bounds bounds = bound_operator(branch.op, kept_bounds(branch.operands[0], precision),
                                 kept_bounds(branch.operands[1], precision), precision);
  if (bounds.good_bits() >= good_bits_required(branch)) return bounds;
  const Schedule formula = schedule_of(branch);
  const auto [a, b] = formula.back().operands;
  if (branch.op == Operator::kDifference && a == b) return std::nullopt;
  return refine_apart_from_zero(formula);
}

// It is not zero, so this ends.
Bounds bounds_within(const Branch& branch, int bits) {
  if (branch.bounds.good_bits() >= bits) return branch.bounds;
  const Schedule formula = schedule_of(branch);
  for (int precision = 2 * kKeptPrecision;; precision *= 2) {
    Bounds bounds = evaluate_at(formula, precision);
    if (bounds.good_bits() >= bits) return bounds;
  }
}

}  // namespace truevec::oracle
