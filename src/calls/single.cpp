// The single forms of the vector operations.
#include <truevec/doubles.hpp>
#include <truevec/operations.hpp>

#include <cstring>

#include "calls/parameters.hpp"
#include "calls/scalar_call.hpp"
#include "calls/ways.hpp"
#include "simd/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "calls/single.cpp"
#include "simd/targets.hpp"

#if TRUEVEC_HAS_WIDE
#include "calls/packed.hpp"
#endif

#if TRUEVEC_LANES == 4
HWY_BEFORE_NAMESPACE();
namespace truevec::calls::wide {
namespace {

#include "stages/in_lanes.inl"

#include "simd/wide_lanes.inl"

#include "calls/across_axes.inl"

#include "calls/guarded_call.inl"
#include "calls/wide_call.inl"

}  // namespace
}  // namespace truevec::calls::wide

namespace truevec::calls::fused {
namespace {

#include "stages/fused_scalar.inl"

#include "calls/fused_call.inl"

}  // namespace
}  // namespace truevec::calls::fused
HWY_AFTER_NAMESPACE();

#elif TRUEVEC_LANES == 8 && TRUEVEC_HAS_WIDE
HWY_BEFORE_NAMESPACE();
namespace truevec::calls::nearest {
namespace {

#include "simd/nearest_lanes.inl"
#include "simd/wide_lanes.inl"

#include "stages/rounding_test.inl"
#include "stages/stages.inl"

#include "calls/across_axes.inl"

#include "calls/guarded_call.inl"

}  // namespace
}  // namespace truevec::calls::nearest
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace truevec {
namespace {

#if TRUEVEC_HAS_WIDE

using calls::kGainsFromLanes, calls::kHasWays;

template <class F, class... Args>
TRUEVEC_OUT_OF_LINE formula::ResultOf<F> call_unpacked(Args... args) noexcept {
  return calls::call_in_scalars<F>(unwrapped(args)...);
}

template <class F, class... Args>
constexpr auto call_for_avx2() {
  if constexpr (kGainsFromLanes<F>) {
    return calls::wide::call<F, Args...>;
  } else {
    return calls::fused::call<F, Args...>;
  }
}

template <class F, class... Args>
constexpr auto call_for_each_way() {
  constexpr auto kScalar = call_unpacked<F, Args...>, kWide = call_for_avx2<F, Args...>();
  constexpr auto kResetting = resetting<kWide, kScalar>(kScalar);
#if HWY_TARGETS & HWY_AVX3
  constexpr auto kNearest = calls::nearest::guarded_call<F, kResetting, Args...>;
#else
  constexpr auto kNearest = kResetting;
#endif
  return std::array{kResetting, kScalar, kWide, calls::wide::guarded_call<F, kResetting, Args...>,
                    kNearest};
}

#endif

// An argument as best_form's function takes it.
template <class F, class Arg>
decltype(auto) passed(const Arg& arg) {
#if TRUEVEC_HAS_WIDE
  if constexpr (kHasWays<F>) {
    return calls::packed(arg);
  } else
#endif
  {
    return arg;
  }
}

// The function to call. simd/dispatch.hpp says why it does not see the arguments.
template <class F, class... Args>
auto best_form(calls::Types<Args...> /*arguments*/) {
#if TRUEVEC_HAS_WIDE
  if constexpr (kHasWays<F>) {
    static constexpr std::array kCalls = call_for_each_way<F, Args...>();
    return kCalls[static_cast<std::size_t>(way_in_state[float_state()])];
  } else if constexpr (kGainsFromLanes<F>) {
    return best_call<calls::wide::call<F, Args...>, calls::call_in_scalars<F, Args...>>();
  } else
#endif
  {
    return calls::call_in_any_state<F, Args...>;
  }
}

}  // namespace

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types.
#define TRUEVEC_APPLY(function, argument) function(argument)
#define TRUEVEC_CALL(function, name, Float, ...)                                                 \
  formula::ResultOf<formula::Form<formula::name, Float>> function(TRUEVEC_PARAMETERS(            \
      (ByShape<formula::name, Vec3<Float>, detail::ArgumentOf<Float>>), __VA_ARGS__)) noexcept { \
    using F = formula::Form<formula::name, Float>;                                               \
    return TRUEVEC_JUMP(best_form<F>, TRUEVEC_EACH(TRUEVEC_APPLY, passed<F>, __VA_ARGS__));      \
  }
#define TRUEVEC_OPERATION(name, ...)           \
  TRUEVEC_CALL(name, name, float, __VA_ARGS__) \
  TRUEVEC_CALL(f64::name, name, double, __VA_ARGS__)
#define TRUEVEC_PREDICATE TRUEVEC_OPERATION
// NOLINTEND(bugprone-macro-parentheses)
#include "formula/operations.def"

}  // namespace truevec
#endif
