// The array forms of the vector operations.
#include <truevec/arrays.hpp>
#include <truevec/doubles.hpp>
#include <truevec/simd_target.hpp>

#include "calls/parameters.hpp"
#include "calls/run.hpp"

namespace truevec {

const char* simd_target() noexcept { return calls::best_loops(0.0f).target; }

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types.
#define TRUEVEC_HEAD(function, name, Float, Number, Out, ...)                             \
  Status function(TRUEVEC_PARAMETERS((ByShape<formula::name, Vec3Input<Float>, Number>), __VA_ARGS__), \
                  calls::ByShape<formula::name, Vec3Output<Float>, Out>::Result out) noexcept
#define TRUEVEC_DEFINE(function, name, Float, Number, Out, ...)        \
  TRUEVEC_HEAD(function, name, Float, Number, Out, __VA_ARGS__) {      \
    return calls::run(calls::best_loops(Float()).name, {__VA_ARGS__}, out); \
  }
#define TRUEVEC_ANY_SHAPE(name, Float, ...)                                          \
  template <class>                                                                   \
  TRUEVEC_DEFINE(name, name, Float, NumberInput<Float>, Strided<Float>, __VA_ARGS__) \
  template                                                                           \
  TRUEVEC_HEAD(name<void>, name, Float, NumberInput<Float>, Strided<Float>, __VA_ARGS__);

#define TRUEVEC_OPERATION(name, ...)                                              \
  TRUEVEC_DEFINE(name, name, float, FloatArgument, std::span<float>, __VA_ARGS__) \
  TRUEVEC_ANY_SHAPE(name, float, __VA_ARGS__)                                     \
  TRUEVEC_ANY_SHAPE(name, double, __VA_ARGS__)
#define TRUEVEC_PREDICATE(name, ...)                                                     \
  TRUEVEC_DEFINE(each_##name, name, float, NumberInput<float>, TruthOutput, __VA_ARGS__) \
  TRUEVEC_DEFINE(each_##name, name, double, NumberInput<double>, TruthOutput, __VA_ARGS__)
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on
#include "formula/operations.def"

}  // namespace truevec
