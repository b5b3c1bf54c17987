#include "symbolic/limits.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <set>
#include <stdexcept>
#include <string>

#include "base/bits.hpp"
#include "symbolic/program.hpp"

namespace truevec::symbolic {
namespace {

// From the highest bit of the largest double to the lowest of the least.
constexpr long kBitsPerDegree = 2098;

// How large the exact path's quotient can be for a step.
struct Burden {
  long top = 0, bottom = 0;  // In bits.
  int roots = 0;
  std::set<formula::Index> possible_roots{};  // Only those of one branch can meet.
};

[[noreturn]] void refuse(const std::string& cause) {
  throw std::invalid_argument(
      "truevec::Formula: " + cause +
      ". Normalize and divide last, or split it in two and round between them");
}

// It has 1 among its bits, since a sum may join the two.
long bits_of_constant(double value) {
  if (value == 0 || !is_finite(value)) return 0;
  const int high = std::ilogb(value);
  const int low = high - 52 + std::countr_zero(bits_of(value) | std::uint64_t{1} << 52);
  return std::max(high, 0) - std::min(low, 0) + 1;
}

Burden sizes_of(const Step& step, const Burden& a, const Burden& b) {
  switch (step.op) {
    case Op::kInput:
      return {kBitsPerDegree};
    case Op::kConstant:
      return {bits_of_constant(step.value)};
    case Op::kAdd:
    case Op::kSubtract:
    case Op::kSlack:
      return {std::max(a.top + b.bottom, b.top + a.bottom) + 1, a.bottom + b.bottom};
    case Op::kMultiply:
      return {a.top + b.top, a.bottom + b.bottom};
    case Op::kDivide:
      return {a.top + b.bottom, a.bottom + b.top};
    case Op::kRoot:
      return {(a.top + a.bottom + 1) / 2, a.bottom};
    default:
      return {std::max(a.top, b.top), std::max(a.bottom, b.bottom)};
  }
}

Burden burden_of(const Step& step, formula::Index at, const std::vector<Burden>& earlier) {
  static const Burden kNone;
  const bool has_operands = step.op != Op::kInput && step.op != Op::kConstant;
  // A number that is chosen for being zero or NaN has no digits.
  const bool is_void =
      step.op == Op::kSelect && step.a == step.c && (step.signs & (kIfNegative | kIfPositive)) == 0;
  const Burden& a = has_operands && !is_void ? earlier[step.a] : kNone;
  const Burden& b = has_operands ? earlier[step.b] : kNone;
  Burden burden = sizes_of(step, a, b);
  burden.possible_roots = a.possible_roots;
  burden.possible_roots.insert(b.possible_roots.begin(), b.possible_roots.end());
  burden.roots = std::min(
      step.op == Op::kSelect || step.a == step.b ? std::max(a.roots, b.roots) : a.roots + b.roots,
      static_cast<int>(burden.possible_roots.size()));
  if (step.op == Op::kRoot) burden.possible_roots.insert(at), ++burden.roots;
  return burden;
}

}  // namespace

void refuse_too_many_steps() {
  refuse("it has more than " + std::to_string(kMostFormulaSteps) + " steps");
}

void require_within_limits(const Program& program) {
  std::vector<Burden> burdens;
  for (const Step& step : program.steps) {
    burdens.push_back(burden_of(step, static_cast<formula::Index>(burdens.size()), burdens));
    const auto& [top, bottom, roots, possible_roots] = burdens.back();
    if (roots > kMostRoots)
      refuse("more than " + std::to_string(kMostRoots) + " square roots meet in one value");
    // Deciding a sign squares a value once for each root.
    const long degree = std::max(top, bottom) / kBitsPerDegree, most = kMostDegree >> roots;
    if (degree > most) {
      refuse("a value has degree " + std::to_string(degree) + ", and the limit is " +
             std::to_string(most) +
             (roots > 0 ? " with " + std::to_string(roots) +
                              (roots > 1 ? " square roots" : " square root")
                        : ""));
    }
  }
}

}  // namespace truevec::symbolic
