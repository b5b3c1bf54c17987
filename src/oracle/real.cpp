// Reads digits off a Real. It asks whether a formula is exactly on a boundary only if the answer
// matters, since that is the one costly question.
#include <truevec/oracle/real.hpp>

#include <bit>

#include "oracle/arithmetic.hpp"
#include "oracle/enclosure.hpp"
#include "oracle/layout.hpp"
#include "oracle/node.hpp"
#include "oracle/refine.hpp"
#include "oracle/to_digits.hpp"

namespace truevec::oracle {
namespace {

// Bounds this narrow hold at most one number of 128 bits.
constexpr int kNarrowBits = 132;

const Branch* as_branch(const Real& x) {
  const Node* node = x.node();
  return node && node->operands[0] ? static_cast<const Branch*>(node) : nullptr;
}

// The digits at the ends of narrow bounds, nearer to zero and further from it.
struct Ends {
  explicit Ends(const Real& x) {
    const Bounds bounds = bounds_within(*as_branch(x), kNarrowBits);
    inner = to_digits({x.has_sign_bit(), bounds.low, bounds.exponent});
    outer = to_digits({x.has_sign_bit(), bounds.high, bounds.exponent});
  }

  // The one number of 128 bits that x may be equal to, or on either side of.
  [[nodiscard]] Real boundary() const { return real_of(to_number(outer)); }

  [[nodiscard]] Digits digits_of(const Real& x) const {
    if (have_same_bits(inner, outer) && inner.has_more) return inner;
    const std::partial_ordering side = abs(x) <=> abs(boundary());
    if (std::is_eq(side)) return boundary().digits();
    return just_past(std::is_lt(side) ? inner : outer);
  }

  Digits inner, outer;
};

}  // namespace

Digits Real::digits() const {
  if (!node_ || node_->op == Operator::kDeferred) return digits_;
  if (as_branch(*this)) return Ends(*this).digits_of(*this);
  const Fraction& size = static_cast<const Leaf*>(node_)->value;
  return digits_of_quotient(size.top, {has_sign_bit(), size.bottom, 0});
}

template <class Float>
Float Real::rounded(Rounding rounding) const {
  if (!as_branch(*this)) return digits().rounded<Float>(rounding);
  using Bits = typename Layout<Float>::Bits;
  const Ends ends(*this);
  const auto inner = ends.inner.rounded<Float>(rounding);
  if (std::bit_cast<Bits>(inner) == std::bit_cast<Bits>(ends.outer.rounded<Float>(rounding)))
    return inner;
  return ends.digits_of(*this).rounded<Float>(rounding);
}

// The side of a boundary matters only where the size of an ulp changes, or rounding overflows.
template <class Float>
double Real::error_in_ulps(Float value) const {
  if (!as_branch(*this)) return digits().error_in_ulps(value);
  const Ends ends(*this);
  const double error = ends.outer.error_in_ulps(value);
  const bool is_one_binade = ends.inner.exponent == ends.outer.exponent;
  if (Real(value).is_finite() ? is_one_binade || error == 0
                              : error == ends.inner.error_in_ulps(value))
    return error;
  try {
    return ends.digits_of(*this).error_in_ulps(value);
  } catch (const Undecided&) {
    return error;
  }
}

template double Real::error_in_ulps(float) const;
template double Real::error_in_ulps(double) const;
template float Real::rounded<float>(Rounding) const;
template double Real::rounded<double>(Rounding) const;

}  // namespace truevec::oracle
