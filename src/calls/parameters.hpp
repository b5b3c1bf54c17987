// Spells the parameters of the public functions, for the macros that define them from
// formula/operations.def.
#pragma once

#include "formula/form.hpp"

// TRUEVEC_PARAMETERS((formula, ForVector, ForNumber), v, s) is `ForVector v, ForNumber s`.
#define TRUEVEC_PARAMETERS(types, ...)                                               \
  TRUEVEC_SIXTH(__VA_ARGS__, TRUEVEC_FIVE, TRUEVEC_FOUR, TRUEVEC_THREE, TRUEVEC_TWO, \
                TRUEVEC_ONE, )                                                       \
  (types, __VA_ARGS__)
#define TRUEVEC_SIXTH(a, b, c, d, e, sixth, ...) sixth
#define TRUEVEC_LIST(...) __VA_ARGS__
#define TRUEVEC_TYPE(position, types) calls::Parameter<position, TRUEVEC_LIST types>
#define TRUEVEC_ONE(types, a) TRUEVEC_TYPE(0, types) a
#define TRUEVEC_TWO(types, a, b) TRUEVEC_ONE(types, a), TRUEVEC_TYPE(1, types) b
#define TRUEVEC_THREE(types, a, b, c) TRUEVEC_TWO(types, a, b), TRUEVEC_TYPE(2, types) c
#define TRUEVEC_FOUR(types, a, b, c, d) TRUEVEC_THREE(types, a, b, c), TRUEVEC_TYPE(3, types) d
#define TRUEVEC_FIVE(types, a, b, c, d, e) TRUEVEC_FOUR(types, a, b, c, d), TRUEVEC_TYPE(4, types) e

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
