// Each operation settles its special values and its sign at once. Short fractions are computed
// exactly, and anything else becomes a branch of a formula.
#include "oracle/arithmetic.hpp"

#include <cstdlib>

#include "oracle/node.hpp"
#include "oracle/refine.hpp"
#include "oracle/to_digits.hpp"

namespace truevec::oracle {
namespace {

// Sums of a few such exponents fit an int.
constexpr int kLargestExponent = 1 << 24;

void check_exponent(int exponent) {
  if (std::abs(exponent) > kLargestExponent)
    throw std::range_error("truevec::oracle: a number's binary exponent is beyond 2^24 in size");
}

Real signed_zero(bool negative) { return Real(Digits{.negative = negative}); }
Real signed_infinity(bool negative) {
  return Real(Digits{.kind = Kind::kInfinite, .negative = negative});
}
Real quiet_nan() { return Real(Digits{.kind = Kind::kNan}); }

Real with_node(bool negative, const Node* size) { return Real(Digits{.negative = negative}, size); }

Real with_leaf(Fraction a) {
  const bool negative = std::exchange(a.top.negative, false);
  a.top = with_odd_magnitude(std::move(a.top));
  return with_node(negative, new Leaf(std::move(a)));
}

Real real_of_fraction(Fraction a) {
  if (a.top.is_zero()) return {};
  check_exponent(top_bit(a.top) - bit_count(a.bottom));
  return a.bottom == 1 && fits_digits(a.top) ? Real(to_digits(a.top)) : with_leaf(std::move(a));
}

// The functions below take numbers that are built, finite and not zero.

bool is_fraction(const Real& x) {
  return x.node() == nullptr || x.node()->op == Operator::kFraction;
}

Fraction fraction_of(const Real& x) {
  if (!x.node()) return {with_odd_magnitude(to_number(x.digits()))};
  Fraction value = static_cast<const Leaf*>(x.node())->value;
  value.top.negative = x.has_sign_bit();
  return value;
}

// The caller owns one count of it.
const Node* node_of(const Real& x) {
  return shared(x.node() ? x.node() : with_leaf(fraction_of(x)).node());
}

// The operator on the operands' sizes, and then negated if `negative`.
Real branch_of(bool negative, Operator op, const Real& a, const Real* b = nullptr) {
  auto* const branch = new Branch(op);
  const Real owner = with_node(negative, branch);
  branch->operands[0] = node_of(a);
  if (b) branch->operands[1] = node_of(*b);
  const std::optional<Bounds> bounds = bounds_apart_from_zero(*branch);
  if (!bounds) return {};
  check_exponent(bounds->ceiling_exponent());
  branch->is_negated = !bounds->is_positive();
  branch->bounds = branch->is_negated ? negated(*bounds) : *bounds;
  return branch->is_negated ? -owner : owner;
}

Real sum_of_built(const Real& a, const Real& b) {
  if (is_fraction(a) && is_fraction(b)) {
    if (auto sum = short_sum(fraction_of(a), fraction_of(b)))
      return real_of_fraction(std::move(*sum));
  }
  const bool cancels = a.has_sign_bit() != b.has_sign_bit();
  return branch_of(a.has_sign_bit(), cancels ? Operator::kDifference : Operator::kSum, a, &b);
}

Real product_of_built(Operator op, const Real& a, const Real& b) {
  if (is_fraction(a) && is_fraction(b)) {
    const Fraction factor = op == Operator::kProduct ? fraction_of(b) : reciprocal(fraction_of(b));
    if (auto product = short_product(fraction_of(a), factor))
      return real_of_fraction(std::move(*product));
  }
  return branch_of(a.has_sign_bit() != b.has_sign_bit(), op, a, &b);
}

int signum(const Real& x) {
  if (x.is_zero()) return 0;
  return x.has_sign_bit() ? -1 : 1;
}

}  // namespace

Real::Real(float value) : Real(to_digits(Number(value))) {}
Real::Real(double value) : Real(to_digits(Number(value))) {}

Real::Real(Sign side) : Real(side == Sign::undefined ? quiet_nan() : static_cast<int>(side)) {}

Real Real::of_integer(bool negative, std::uint64_t twos_complement) {
  return Real(to_digits({negative, negative ? 0 - twos_complement : twos_complement, 0}));
}

Real real_of(const Number& a) {
  return a.is_finite() && !a.is_zero() ? real_of_fraction({a}) : Real(to_digits(a));
}

Real Real::plus(const Real& b) const {
  if (is_nan() || b.is_nan()) return quiet_nan();
  if (is_infinite() && b.is_infinite() && has_sign_bit() != b.has_sign_bit()) return quiet_nan();
  if (is_zero() && b.is_zero()) return signed_zero(has_sign_bit() && b.has_sign_bit());
  if (is_infinite() || b.is_zero()) return *this;
  if (b.is_infinite() || is_zero()) return b;
  return sum_of_built(built(*this), built(b));
}

Real Real::times(const Real& b) const {
  const bool negative = has_sign_bit() != b.has_sign_bit(), has_zero = is_zero() || b.is_zero();
  if (is_nan() || b.is_nan()) return quiet_nan();
  if (is_infinite() || b.is_infinite()) return has_zero ? quiet_nan() : signed_infinity(negative);
  if (has_zero) return signed_zero(negative);
  return product_of_built(Operator::kProduct, built(*this), built(b));
}

Real Real::over(const Real& b) const {
  const bool negative = has_sign_bit() != b.has_sign_bit();
  if (is_nan() || b.is_nan() || (is_zero() && b.is_zero()) || (is_infinite() && b.is_infinite()))
    return quiet_nan();
  if (is_infinite() || b.is_zero()) return signed_infinity(negative);
  if (is_zero() || b.is_infinite()) return signed_zero(negative);
  return product_of_built(Operator::kQuotient, built(*this), built(b));
}

std::partial_ordering Real::order(const Real& b) const {
  if (is_nan() || b.is_nan()) return std::partial_ordering::unordered;
  if (signum(*this) != signum(b)) return signum(*this) <=> signum(b);
  if (is_infinite() && b.is_infinite()) return std::partial_ordering::equivalent;
  return signum(*this - b) <=> 0;
}

Real sqrt(const Real& a) {
  if (a.is_zero()) return a;
  if (a.is_nan() || a.has_sign_bit()) return quiet_nan();
  if (a.is_infinite()) return a;
  const Real square = built(a);
  if (is_fraction(square)) {
    if (auto root = rational_root(fraction_of(square))) return real_of_fraction(std::move(*root));
  }
  return branch_of(false, Operator::kRoot, square);
}

Real abs(const Real& a) { return a.has_sign_bit() ? -a : a; }

Real min(const Real& a, const Real& b) {
  if (a.is_nan() || b.is_nan()) return quiet_nan();
  if (a.has_sign_bit() != b.has_sign_bit()) return a.has_sign_bit() ? a : b;
  return b < a ? b : a;
}

Real max(const Real& a, const Real& b) { return -min(-a, -b); }

Real sign(const Real& a) { return a.is_nan() ? a : Real(signum(a)); }

Real arctangent(const Real& x) { return branch_of(false, Operator::kArctangent, built(x)); }
Real sine(const Real& x) { return branch_of(false, Operator::kSine, built(x)); }
Real cosine(const Real& x) { return branch_of(false, Operator::kCosine, built(x)); }

}  // namespace truevec::oracle
