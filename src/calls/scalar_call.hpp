// Runs a single call in scalars.
#pragma once

#include <truevec/vec3.hpp>

#include "base/float_state.hpp"
#include "stages/evaluate.hpp"
#include "stages/shaped.hpp"
#include "stages/tuned/gaps.hpp"

namespace truevec::calls {

using scalar::numbers_of, scalar::shaped;

template <class... Args>
struct Types {};
template <class... Args>
Types<Args...> types_of(Args... args);

// Calls the function that `choose` picks for the types of these arguments.
#define TRUEVEC_JUMP(choose, ...) choose(decltype(calls::types_of(__VA_ARGS__))())(__VA_ARGS__)

// A scalar parameter is wrapped, to refuse numbers of the other format.
template <class Shape>
Shape unwrapped(const Shape& shape) {
  return shape;
}
inline float unwrapped(FloatArgument number) { return number.value; }
inline double unwrapped(DoubleArgument number) { return number.value; }

auto numbers_in(const auto&... args) { return scalar::joined(numbers_of(unwrapped(args))...); }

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
    if constexpr (std::is_same_v<F, formula::Form<formula::nearly_equal, typename F::Float>>) {
      if (const auto within = scalar::are_gaps_within(unwrapped(args)...)) [[likely]]
        return *within;
    }
    return call_in_default_state<formula::ResultOf<F>, Args...>(&call_in_scalars<F, Args...>,
                                                                args...);
  }
}

}  // namespace truevec::calls
