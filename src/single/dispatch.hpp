// A call whose result is a vector holds x, y and z in one register where the CPU has AVX2, and is
// scalar elsewhere.
#pragma once

#include "single/float_state.hpp"

namespace truevec {

// Highway's own dispatch would cost as much as the arithmetic. Until the library's initialisers
// have run this is false, which gives the same bits.
extern bool use_wide_calls;

// Asks Highway again, after a test has told it what to pretend.
void choose_calls();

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
