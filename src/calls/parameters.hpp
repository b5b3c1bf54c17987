// Spells the parameters of the public functions, for the macros that define them from
// formula/operations.def. Type<i, ...> is the type of the one at position i.
#pragma once

#include "formula/form.hpp"

#define TRUEVEC_PARAMETERS_1(Type, ...) Type<0, __VA_ARGS__> a
#define TRUEVEC_PARAMETERS_2(Type, ...) \
  TRUEVEC_PARAMETERS_1(Type, __VA_ARGS__), Type<1, __VA_ARGS__> b
#define TRUEVEC_PARAMETERS_3(Type, ...) \
  TRUEVEC_PARAMETERS_2(Type, __VA_ARGS__), Type<2, __VA_ARGS__> c

#define TRUEVEC_ARGUMENTS_1 a
#define TRUEVEC_ARGUMENTS_2 a, b
#define TRUEVEC_ARGUMENTS_3 a, b, c

namespace truevec::calls {

template <std::size_t Position, auto Formula, class ForVector, class ForNumber>
using Parameter = std::conditional_t<
    std::is_same_v<
        std::tuple_element_t<Position, typename formula::Signature<decltype(Formula)>::Arguments>,
        formula::Vector>,
    ForVector, ForNumber>;

template <auto Formula, class ForVector, class ForNumber>
using Output = std::conditional_t<
    std::is_same_v<typename formula::Signature<decltype(Formula)>::Result, formula::Vector>,
    ForVector, ForNumber>;

}  // namespace truevec::calls
