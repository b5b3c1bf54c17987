// The array forms of the vector operations.
#include <truevec/arrays.hpp>
#include <truevec/doubles.hpp>
#include <truevec/simd_target.hpp>

#include "calls/parameters.hpp"
#include "calls/run.hpp"

namespace truevec {

const char* simd_target() noexcept { return calls::best_loops(0.0f).target; }

#define TRUEVEC_INPUTS(name, count, Float, Number) \
  TRUEVEC_PARAMETERS_##count(calls::Parameter, formula::name, Vec3Input<Float>, Number)
#define TRUEVEC_OUTPUT(name, Float, Numbers) \
  calls::Output<formula::name, Vec3Output<Float>, Numbers> out
#define TRUEVEC_BODY(name, count, Float) \
  { return calls::run(&calls::Loops<Float>::name, {TRUEVEC_ARGUMENTS_##count}, out); }

#define TRUEVEC_ANY_SHAPE(name, count, Float)                                                   \
  template <class>                                                                              \
  Status name(                                                                                  \
      TRUEVEC_INPUTS(name, count, Float, NumberInput<Float>),                                   \
      TRUEVEC_OUTPUT(name, Float, Strided<Float>)) noexcept TRUEVEC_BODY(name, count,           \
                                                                         Float) template Status \
      name<void>(TRUEVEC_INPUTS(name, count, Float, NumberInput<Float>),                        \
                 TRUEVEC_OUTPUT(name, Float, Strided<Float>)) noexcept;

#define TRUEVEC_OPERATION(name, count, parameters)                                              \
  Status name(TRUEVEC_INPUTS(name, count, float, FloatArgument),                                \
              TRUEVEC_OUTPUT(name, float, std::span<float>)) noexcept TRUEVEC_BODY(name, count, \
                                                                                   float)       \
      TRUEVEC_ANY_SHAPE(name, count, float) TRUEVEC_ANY_SHAPE(name, count, double)

#define TRUEVEC_EACH(name, count, Float)                                     \
  Status each_##name(TRUEVEC_INPUTS(name, count, Float, NumberInput<Float>), \
                     TruthOutput out) noexcept TRUEVEC_BODY(name, count, Float)
#define TRUEVEC_PREDICATE(name, count, parameters) \
  TRUEVEC_EACH(name, count, float) TRUEVEC_EACH(name, count, double)

#include "formula/operations.def"

}  // namespace truevec
