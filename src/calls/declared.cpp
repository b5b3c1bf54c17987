// The single and array forms of the operations that TRUEVEC_DECLARE declares.
#include <truevec/geometry.hpp>

#include "base/float_state.hpp"
#include "calls/parameters.hpp"
#include "calls/run.hpp"
#include "composed/composed.hpp"
#include "stages/compact.hpp"

namespace truevec {
namespace {

// A scalar parameter is wrapped, to refuse numbers of the other format.
template <class Shape>
Shape unwrapped(const Shape& shape) {
  return shape;
}
float unwrapped(FloatArgument number) { return number.value; }
double unwrapped(DoubleArgument number) { return number.value; }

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

TRUEVEC_NO_INLINE void run_once(const calls::Loop<double>& loop, std::span<const double> inputs,
                                std::span<double> results) {
  std::array<const double*, calls::kMostNumbers> from;
  std::array<double*, formula::kMostOutputs> to;
  for (std::size_t i = 0; i < inputs.size(); ++i) from[i] = &inputs[i];
  for (std::size_t i = 0; i < results.size(); ++i) to[i] = &results[i];
  loop.separated(1, from.data(), to.data());
}

// Doubles go through their array form, which has fused multiply-add if the CPU does.
template <auto Formula, auto InLoops>
auto call_formula(const auto&... arguments) {
  const auto inputs = scalar::joined(scalar::numbers_of(arguments)...);
  using F = formula::CompactForm<Formula, typename decltype(inputs)::value_type>;
  if constexpr (F::kIsDouble && !scalar::kIsNative<F, double>) {
    typename F::Results results{};
    run_once(calls::best_loops(double()).*InLoops, inputs, results);
    return scalar::shaped<F>(results);
  } else {
    return scalar::rounded_once<Formula>(arguments...);
  }
}

}  // namespace

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types.
#define TRUEVEC_ON_ARRAYS(function, name, Float, ...)                            \
  Status function(TRUEVEC_PARAMETERS((AsArrays<f64::name, Float>), __VA_ARGS__), \
                  calls::AsArrays<f64::name, Float>::Result out) noexcept
#define TRUEVEC_FORMS(space, Float, function, loop, name, ...)                       \
  calls::AsSingle<f64::name, Float>::Result space::name(                             \
      TRUEVEC_PARAMETERS((AsSingle<f64::name, Float>), __VA_ARGS__)) noexcept {      \
    const auto call = [](const auto&... all) {                                       \
      return TRUEVEC_SAME function(unwrapped(all)...);                               \
    };                                                                               \
    return in_default_state([&] { return call(__VA_ARGS__); });                      \
  }                                                                                  \
  template <class>                                                                   \
  TRUEVEC_ON_ARRAYS(name, name, Float, __VA_ARGS__) {                                \
    return calls::run<Float>(loop(name, Float), {__VA_ARGS__}, out);                 \
  }                                                                                  \
  template TRUEVEC_ON_ARRAYS(name<void>, name, Float, __VA_ARGS__);
#define TRUEVEC_BOTH_FORMATS(...)                     \
  TRUEVEC_FORMS(detail::floats, float, __VA_ARGS__)   \
  TRUEVEC_FORMS(f64, double, __VA_ARGS__)

#define TRUEVEC_IN_LANES(name, Float) calls::best_loops(Float()).name
#define TRUEVEC_ONE_BY_ONE(name, Float) {nullptr, one_by_one<Float, composed::name<Float>>}
#define TRUEVEC_FORMULA(name, ...) \
  TRUEVEC_BOTH_FORMATS((call_formula<formula::name, &calls::Loops<double>::name>), \
                       TRUEVEC_IN_LANES, name, __VA_ARGS__)
#define TRUEVEC_COMPOSED(name, ...) \
  TRUEVEC_BOTH_FORMATS((composed::name), TRUEVEC_ONE_BY_ONE, name, __VA_ARGS__)
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on
#include "formula/operations.def"

}  // namespace truevec
