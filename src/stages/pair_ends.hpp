// The ends of a pair of doubles, for a result in either format.
#pragma once

#include "stages/scalar.hpp"
#include "stages/tuned/angle.hpp"  // Its `recheck` is found only if it is declared first.

namespace truevec::scalar {

// The double that is a + b, or else the odd one of the two beside it. It lies on the same side of
// every midpoint between floats as the sum does.
inline double sum_rounded_to_odd(double a, double b) {
  const double sum = plus_keeping_zero(a, b), residual = sum_residual(a, b, sum);
  if (!(abs(residual) > 0)) return sum;
  return std::bit_cast<double>((bits_of(sum) - (has_sign(sum) != has_sign(residual) ? 1 : 0)) | 1);
}

// Ends that round to Float as the pair's own do.
template <class Float>
auto ends_for(const Pair<double>& pair) {
  if constexpr (std::is_same_v<Float, double>) {
    return ends_of(pair);
  } else {
    return Enclosure<double>{sum_rounded_to_odd(pair.high, pair.low - pair.bound),
                             sum_rounded_to_odd(pair.high, pair.low + pair.bound)};
  }
}

template <class F>
auto ends_in_pairs(F form, const typename F::template PerInput<double>& inputs) {
  if constexpr (F::kIsDouble) {
    return recheck(form, inputs);
  } else {
    return each_of(measured_pairs<F>(inputs), ends_for<float>);
  }
}

}  // namespace truevec::scalar
