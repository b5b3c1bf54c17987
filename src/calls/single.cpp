// The single forms of the vector operations.
#include <truevec/doubles.hpp>
#include <truevec/operations.hpp>

#include <cstring>

#include "calls/parameters.hpp"
#include "calls/scalar_call.hpp"
#include "simd/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "calls/single.cpp"
#include "simd/targets.hpp"

#if TRUEVEC_LANES == 4
HWY_BEFORE_NAMESPACE();
namespace truevec::calls::wide {
namespace {

#include "stages/in_lanes.inl"

#include "simd/wide_lanes.inl"

#include "calls/wide_call.inl"

}  // namespace
}  // namespace truevec::calls::wide
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace truevec {
namespace {

// A vector gains from its three lanes, and a number in doubles from fused multiply-add.
template <class F>
constexpr bool kGainsFromLanes =
    F::kIsAlgebraic && !F::kIsPredicate &&
    (formula::treats_axes_alike(F::kTape) || (F::kIsDouble && F::kResultCount == 1));

template <class... Args>
struct Types {};
template <class... Args>
Types<Args...> types_of(Args... args);

// The function to call. simd/dispatch.hpp says why it does not see the arguments.
template <class F, class... Args>
auto best_form(Types<Args...> /*arguments*/) {
#if TRUEVEC_HAS_WIDE
  if constexpr (kGainsFromLanes<F>) {
    return best_call<calls::wide::call<F, Args...>, calls::call_in_scalars<F, Args...>>();
  } else
#endif
  {
    return calls::call_in_any_state<F, Args...>;
  }
}

}  // namespace

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types.
#define TRUEVEC_CALL(function, name, Float, ...)                                                 \
  formula::ResultOf<formula::Form<formula::name, Float>> function(TRUEVEC_PARAMETERS(            \
      (ByShape<formula::name, Vec3<Float>, detail::ArgumentOf<Float>>), __VA_ARGS__)) noexcept { \
    return best_form<formula::Form<formula::name, Float>>(decltype(types_of(__VA_ARGS__))())(    \
        __VA_ARGS__);                                                                            \
  }
#define TRUEVEC_OPERATION(name, ...)           \
  TRUEVEC_CALL(name, name, float, __VA_ARGS__) \
  TRUEVEC_CALL(f64::name, name, double, __VA_ARGS__)
#define TRUEVEC_PREDICATE TRUEVEC_OPERATION
// NOLINTEND(bugprone-macro-parentheses)
#include "formula/operations.def"

}  // namespace truevec
#endif
