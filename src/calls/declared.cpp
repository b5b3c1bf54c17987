// The single and array forms of the operations that TRUEVEC_DECLARE declares.
#include <truevec/geometry.hpp>

#include "base/float_state.hpp"
#include "calls/parameters.hpp"
#include "calls/run.hpp"
#include "calls/scalar_call.hpp"
#include "composed/composed.hpp"
#include "exact/whole_sign.hpp"
#include "simd/choice.hpp"
#include "stages/compact.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "calls/declared.cpp"
#include "simd/targets.hpp"

#if TRUEVEC_HAS_WIDE
#include "calls/packed.hpp"
#endif

#if TRUEVEC_LANES == 4
HWY_BEFORE_NAMESPACE();
namespace truevec::calls::fused {
namespace {

#include "stages/fused_scalar.inl"

#include "calls/sign_call.inl"

}  // namespace
}  // namespace truevec::calls::fused
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace truevec::scalar {
namespace {

#include "calls/sign_call.inl"

}  // namespace
}  // namespace truevec::scalar

namespace truevec {
namespace {

template <class Shape, class Float>
Shape gathered(const Float* const*& columns, std::size_t index) {
  std::array<Float, sizeof(Shape) / sizeof(Float)> numbers;  // NOLINT(bugprone-sizeof-expression)
  for (Float& number : numbers) number = (*columns++)[index];
  return std::bit_cast<Shape>(numbers);
}

template <class Float, class Result, class... Args>
Result call_at(Result (*function)(Args...), const Float* const* columns, std::size_t index) {
  // Braces evaluate from left to right.
  return std::apply(function, std::tuple<Args...>{gathered<Args>(columns, index)...});
}

template <class Float, auto Function>
void one_by_one(std::size_t count, const Float* const* inputs, Float* const* outputs) {
  for (std::size_t i = 0; i < count; ++i) {
    Float* const* column = outputs;
    for (const Float number : scalar::numbers_of(call_at(Function, inputs, i)))
      (*column++)[i] = number;
  }
}

template <auto Formula, class Float, auto InLoops>
constexpr auto kByFormula = [](const auto&... arguments) {
  using F = formula::CompactForm<Formula, Float>;
  if constexpr (F::kIsDouble && !scalar::kIsNative<F, double>) {
    return scalar::shaped<F>(scalar::evaluate_with<F>(
        (calls::best_loops(double()).*InLoops).in_lanes, calls::numbers_in(arguments...)));
  } else {
    return scalar::rounded_once<Formula>(arguments...);
  }
};

template <auto Function, class... Args>
auto call_declared(const Args&... args) {
  return in_default_state([&] { return Function(calls::unwrapped(args)...); });
}

// These three return the function to call. simd/dispatch.hpp says why they do not see the
// arguments.
template <auto Function, class... Args>
auto best_of_function(calls::Types<Args...> /*arguments*/) {
  return call_declared<Function, Args...>;
}

template <auto Formula, class Float, class... Args>
auto best_of_sign(calls::Types<Args...> /*arguments*/) {
#if TRUEVEC_HAS_WIDE
  if constexpr ((std::is_same_v<Args, Vec3f> && ...)) {
    return [](const Args&... args) {
      return TRUEVEC_JUMP((best_of_sign<Formula, Float>), calls::packed(args)...);
    };
  } else {
    return use_wide_calls ? calls::fused::sign_call<Formula, Float, Args...>
                          : scalar::sign_call<Formula, Float, Args...>;
  }
#else
  return scalar::sign_call<Formula, Float, Args...>;
#endif
}

template <auto Formula, class Float, auto InLoops>
auto best_of_formula(auto arguments) {
  if constexpr (formula::PolynomialSign<formula::Form<Formula, Float>>) {
    return best_of_sign<Formula, Float>(arguments);
  } else {
    return best_of_function<kByFormula<Formula, Float, InLoops>>(arguments);
  }
}

}  // namespace

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types.
#define TRUEVEC_ON_ARRAYS(function, name, Float, ...)                            \
  Status function(TRUEVEC_PARAMETERS((AsArrays<f64::name, Float>), __VA_ARGS__), \
                  calls::AsArrays<f64::name, Float>::Result out) noexcept
#define TRUEVEC_FORMS(space, Float, best, loop, name, ...)                           \
  calls::AsSingle<f64::name, Float>::Result space::name(                             \
      TRUEVEC_PARAMETERS((AsSingle<f64::name, Float>), __VA_ARGS__)) noexcept {      \
    return TRUEVEC_JUMP((best(name, Float)), __VA_ARGS__);                           \
  }                                                                                  \
  template <class>                                                                   \
  TRUEVEC_ON_ARRAYS(name, name, Float, __VA_ARGS__) {                                \
    return calls::run<Float>(loop(name, Float), {__VA_ARGS__}, out);                 \
  }                                                                                  \
  template TRUEVEC_ON_ARRAYS(name<void>, name, Float, __VA_ARGS__);
#define TRUEVEC_BOTH_FORMATS(...)                     \
  TRUEVEC_FORMS(detail::floats, float, __VA_ARGS__)   \
  TRUEVEC_FORMS(f64, double, __VA_ARGS__)

#define TRUEVEC_BY_FORMULA(name, Float) \
  best_of_formula<formula::name, Float, &calls::Loops<double>::name>
#define TRUEVEC_BY_FUNCTION(name, Float) best_of_function<composed::name<Float>>
#define TRUEVEC_IN_LANES(name, Float) calls::best_loops(Float()).name
#define TRUEVEC_ONE_BY_ONE(name, Float) {nullptr, one_by_one<Float, composed::name<Float>>}
#define TRUEVEC_FORMULA(name, ...) \
  TRUEVEC_BOTH_FORMATS(TRUEVEC_BY_FORMULA, TRUEVEC_IN_LANES, name, __VA_ARGS__)
#define TRUEVEC_COMPOSED(name, ...) \
  TRUEVEC_BOTH_FORMATS(TRUEVEC_BY_FUNCTION, TRUEVEC_ONE_BY_ONE, name, __VA_ARGS__)
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on
#include "formula/operations.def"

}  // namespace truevec
#endif
