#include <truevec/oracle/operations.hpp>

#include "oracle/to_reals.hpp"

namespace truevec::oracle {
namespace {

// Rounding down to the threshold's format keeps the comparison, and needs only the digits.
template <class Float>
bool is_at_least(const Real& a, Float threshold) {
  return Number(a.rounded<Float>(Rounding::down)) >= threshold;
}

#include "oracle/formula_parts.inl"

}  // namespace

using Scalar = float;
#include "oracle/formulas.inl"

namespace f64 {

using Scalar = double;
#include "oracle/formulas.inl"  // NOLINT(readability-duplicate-include)

}  // namespace f64
}  // namespace truevec::oracle
