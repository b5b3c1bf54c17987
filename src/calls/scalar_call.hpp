// Runs a single call in scalars.
#pragma once

#include <truevec/vec3.hpp>

#include "base/float_state.hpp"
#include "stages/evaluate.hpp"
#include "stages/shaped.hpp"

namespace truevec::calls {

using scalar::numbers_of, scalar::shaped;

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
