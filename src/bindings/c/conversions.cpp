// The C forms of every conversion of the list.
#include <truevec/convert.hpp>
#include <truevec/convert_arrays.hpp>

#include "bindings/c/definitions.hpp"
#include "calls/checks.hpp"

using namespace truevec::bindings;

namespace {

// A repeated input is copied first, so it may be an element of the output.
template <class CType>
struct Reader {
  explicit Reader(const Input<CType>& array) : input(array), first(array.at(0)) {}
  [[nodiscard]] InCpp<CType> at(size_t index) const {
    return input.stride == 0 ? first : input.at(index);
  }

  Input<CType> input;
  InCpp<CType> first;
};

// `convert` is every C++ form of one conversion. Only some have a form for arrays.
truevec::Status convert_all(size_t count, auto convert, const auto& out, const auto&... inputs) {
  if constexpr (requires { convert.on_arrays(inputs.view(count)..., out.view(count)); }) {
    if ((... && (inputs.stride != 0)))
      return convert.on_arrays(inputs.view(count)..., out.view(count));
  }
  const auto can_write = [&](const auto& input) {
    return input.stride == 0 ||
           truevec::calls::can_run_forwards(truevec::detail::region_of(input.view(count)),
                                            truevec::detail::region_of(out.view(count)));
  };
  if (!(... && can_write(inputs))) return truevec::Status::partial_overlap;
  [&](const auto&... readers) {
    for (size_t i = 0; i < count; ++i) out.set(i, convert.on_one(readers.at(i)...));
  }(Reader(inputs)...);
  return truevec::Status::ok;
}

template <class OnOne, class OnArrays>
struct Forms {
  OnOne on_one;
  OnArrays on_arrays;
};
template <class OnOne, class OnArrays>
Forms(OnOne, OnArrays) -> Forms<OnOne, OnArrays>;

truevec_status run_conversion(const char* function,
                              std::initializer_list<const truevec_conversion*> conversions,
                              size_t count, auto convert, const auto& out, const auto&... inputs) {
  if (std::ranges::count(conversions, nullptr) > 0) return refuse_null(function, "a conversion");
  const truevec_status status = check_arrays(function, count, {inputs..., out});
  if (status != TRUEVEC_OK || count == 0) return status;
  return reported(convert_all(count, convert, out, inputs...), function);
}

}  // namespace

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types.
#define TRUEVEC_C_CONVERSION(unused, name) const truevec_conversion* name
#define TRUEVEC_CPP_CONVERSION(unused, name) *name
#define TRUEVEC_C_CONVERSIONS(...) TRUEVEC_EACH(TRUEVEC_C_CONVERSION, , __VA_ARGS__)
#define TRUEVEC_CPP_CONVERSIONS(...) TRUEVEC_EACH(TRUEVEC_CPP_CONVERSION, , __VA_ARGS__)
#define TRUEVEC_COUNT(...) TRUEVEC_SIXTH(__VA_ARGS__, 5, 4, 3, 2, 1, )

#define TRUEVEC_C_CONVERTS(single, array, prototype, Out, name, conversions, ...)                \
  extern "C" Prototype<single>::Result single(TRUEVEC_C_CONVERSIONS conversions,                 \
      TRUEVEC_NUMBERED(TRUEVEC_C_VALUE, prototype, __VA_ARGS__)) {                               \
    return in_c<Prototype<single>::Result>(truevec::name<Out>(                                   \
        TRUEVEC_CPP_CONVERSIONS conversions, TRUEVEC_NUMBERED(TRUEVEC_CPP_VALUE, (), __VA_ARGS__))); \
  }                                                                                              \
  extern "C" truevec_status array(TRUEVEC_C_CONVERSIONS conversions,                             \
      TRUEVEC_NUMBERED(TRUEVEC_C_ARRAY, prototype, __VA_ARGS__),                                 \
      Prototype<single>::Result* out, size_t out_stride, size_t count) {                         \
    const Forms convert{                                                                         \
        [&](const auto&... all) { return truevec::name<Out>(TRUEVEC_CPP_CONVERSIONS conversions, all...); }, \
        [&](const auto&... all) -> decltype(truevec::name(TRUEVEC_CPP_CONVERSIONS conversions, all...)) {    \
          return truevec::name(TRUEVEC_CPP_CONVERSIONS conversions, all...);                     \
        }};                                                                                      \
    return run_conversion(#array, {TRUEVEC_SAME conversions}, count, convert,                    \
        Output(out, out_stride), TRUEVEC_NUMBERED(TRUEVEC_CPP_ARRAY, (), __VA_ARGS__));          \
  }
#define TRUEVEC_C_CONVERTS_AS(formats, Out, name, conversions, ...)                              \
  TRUEVEC_C_CONVERTS(truevec_##name##_##formats, truevec_##name##_array_##formats,               \
      (Prototype<truevec_##name##_##formats, TRUEVEC_COUNT conversions>), Out, name, conversions, __VA_ARGS__)

#define TRUEVEC_CONVERSION(...)                          \
  TRUEVEC_C_CONVERTS_AS(f32, float, __VA_ARGS__)         \
  TRUEVEC_C_CONVERTS_AS(f64, double, __VA_ARGS__)        \
  TRUEVEC_C_CONVERTS_AS(f32_to_f64, double, __VA_ARGS__) \
  TRUEVEC_C_CONVERTS_AS(f64_to_f32, float, __VA_ARGS__)
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on
#include "bindings/conversions.def"
