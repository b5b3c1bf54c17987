// Picks the form of a call that suits the CPU and the floating-point state.
#pragma once

#include "base/float_state.hpp"
#include "simd/choice.hpp"

namespace truevec {

template <auto Wide, auto Scalar, class Result, class... Args>
TRUEVEC_NO_INLINE Result call_in_other_state(Args... args) noexcept {
  return call_with_state_reset<Result, Args...>(use_wide_calls ? Wide : Scalar, args...);
}

template <auto Wide, auto Scalar, class Result, class... Args>
constexpr auto resetting(Result (* /*signature*/)(Args...) noexcept) {
  return &call_in_other_state<Wide, Scalar, Result, Args...>;
}

// The function to call. Choosing it apart from the arguments, among functions that are noexcept,
// lets the call be a jump. GCC copies a struct through the stack at each inlined function that it
// passes.
template <auto Wide, auto Scalar>
auto best_call() {
  if (!float_state_is_default()) [[unlikely]]
    return resetting<Wide, Scalar>(Scalar);
  return use_wide_calls ? Wide : Scalar;
}

}  // namespace truevec
