// Runs a single call in scalars.
#pragma once

#include <truevec/vec3.hpp>

#include "base/float_state.hpp"
#include "stages/evaluate.hpp"

namespace truevec::calls {

template <class Float>
std::array<Float, 3> numbers_of(const Vec3<Float>& v) {
  return {v.x, v.y, v.z};
}
auto numbers_of(std::floating_point auto scalar) { return std::array{scalar}; }
inline auto numbers_of(FloatArgument scalar) { return std::array{scalar.value}; }
inline auto numbers_of(DoubleArgument scalar) { return std::array{scalar.value}; }

template <class F>
formula::ResultOf<F> shaped(const typename F::Results& results) {
  if constexpr (F::kIsPredicate) {
    return results[0] > 0;
  } else if constexpr (F::kResultCount == 3) {
    return {results[0], results[1], results[2]};
  } else {
    return results[0];
  }
}

template <class F, class... Args>
TRUEVEC_OUT_OF_LINE formula::ResultOf<F> call_later_stages(bool rechecked, Args... args) noexcept {
  return shaped<F>(scalar::later_stages<F>(scalar::joined(numbers_of(args)...), rechecked));
}

// Assumes the default floating-point state.
template <class F, class... Args>
TRUEVEC_FLATTEN formula::ResultOf<F> call_in_scalars(Args... args) noexcept {
  return scalar::evaluate<F>(
      scalar::joined(numbers_of(args)...), [](const auto& results) { return shaped<F>(results); },
      [&] { return call_later_stages<F>(/*rechecked=*/false, args...); });
}

template <class F, class... Args>
TRUEVEC_FLATTEN formula::ResultOf<F> call_in_any_state(Args... args) noexcept {
  if constexpr (std::is_same_v<F, formula::Form<formula::is_valid, typename F::Float>>) {
    return ((is_finite(args.x) && is_finite(args.y) && is_finite(args.z)) &&
            ...);  // Only reads bits.
  } else {
    return call_in_default_state<formula::ResultOf<F>, Args...>(&call_in_scalars<F, Args...>,
                                                                args...);
  }
}

}  // namespace truevec::calls
