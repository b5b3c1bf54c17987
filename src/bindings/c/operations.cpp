// The C forms of every operation of the list.
#include <truevec/truevec.hpp>

#include "bindings/c/definitions.hpp"

using namespace truevec::bindings;

namespace {

truevec_status run_operation(const char* function, size_t count, auto array_form, const auto& out,
                             const auto&... inputs) {
  const truevec_status status = check_arrays(function, count, {inputs..., out});
  if (status != TRUEVEC_OK || count == 0) return status;
  return reported(array_form(inputs.argument(count)..., out.view(count)), function);
}

}  // namespace

const char* truevec_version() { return TRUEVEC_VERSION; }
const char* truevec_simd_target() { return truevec::simd_target(); }

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types.
#define TRUEVEC_C_FORMS(single, array, single_form, array_form, ...)                             \
  extern "C" Prototype<single>::Result single(                                                   \
      TRUEVEC_NUMBERED(TRUEVEC_C_VALUE, (Prototype<single>), __VA_ARGS__)) {                     \
    return in_c<Prototype<single>::Result>(                                                      \
        single_form(TRUEVEC_NUMBERED(TRUEVEC_CPP_VALUE, (), __VA_ARGS__)));                      \
  }                                                                                              \
  extern "C" truevec_status array(                                                               \
      TRUEVEC_NUMBERED(TRUEVEC_C_ARRAY, (Prototype<single>), __VA_ARGS__),                       \
      Prototype<single>::Result* out, size_t out_stride, size_t count) {                         \
    return run_operation(#array, count, [](const auto&... all) { return array_form(all...); },   \
        Output(out, out_stride), TRUEVEC_NUMBERED(TRUEVEC_CPP_ARRAY, (), __VA_ARGS__));          \
  }
#define TRUEVEC_C_FORMATS(name, array_form, ...)                                                 \
  TRUEVEC_C_FORMS(truevec_##name##_f32, truevec_##name##_array_f32, truevec::name,               \
                  truevec::array_form, __VA_ARGS__)                                              \
  TRUEVEC_C_FORMS(truevec_##name##_f64, truevec_##name##_array_f64, truevec::f64::name,          \
                  truevec::array_form, __VA_ARGS__)

#define TRUEVEC_OPERATION(name, ...) TRUEVEC_C_FORMATS(name, name, __VA_ARGS__)
#define TRUEVEC_PREDICATE(name, ...) TRUEVEC_C_FORMATS(name, each_##name, __VA_ARGS__)
#define TRUEVEC_FORMULA TRUEVEC_OPERATION
#define TRUEVEC_COMPOSED TRUEVEC_OPERATION
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on
#include "formula/operations.def"
