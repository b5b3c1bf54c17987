// Spells the parameters of the public functions, for the macros that define them from
// formula/operations.def.
#pragma once

#include <truevec/declare.hpp>

#include "formula/form.hpp"

// TRUEVEC_PARAMETERS((Types), v, s) is `Types::At<0> v, Types::At<1> s`.
#define TRUEVEC_PARAMETERS(types, ...)                                               \
  TRUEVEC_SIXTH(__VA_ARGS__, TRUEVEC_FIVE, TRUEVEC_FOUR, TRUEVEC_THREE, TRUEVEC_TWO, \
                TRUEVEC_ONE, )                                                       \
  (types, __VA_ARGS__)
#define TRUEVEC_TYPE(position, types) calls::TRUEVEC_SAME types::At<position>
#define TRUEVEC_ONE(types, a) TRUEVEC_TYPE(0, types) a
#define TRUEVEC_TWO(types, a, b) TRUEVEC_ONE(types, a), TRUEVEC_TYPE(1, types) b
#define TRUEVEC_THREE(types, a, b, c) TRUEVEC_TWO(types, a, b), TRUEVEC_TYPE(2, types) c
#define TRUEVEC_FOUR(types, a, b, c, d) TRUEVEC_THREE(types, a, b, c), TRUEVEC_TYPE(3, types) d
#define TRUEVEC_FIVE(types, a, b, c, d, e) TRUEVEC_FOUR(types, a, b, c, d), TRUEVEC_TYPE(4, types) e

namespace truevec::calls {

template <auto Function, std::size_t Position>
using ArgumentAt =
    std::tuple_element_t<Position, typename formula::Signature<decltype(Function)>::Arguments>;
template <auto Function>
using ReturnedBy = typename formula::Signature<decltype(Function)>::Result;

// For a formula of vectors and numbers.
template <auto Formula, class ForVector, class ForNumber>
struct ByShape {
  template <class Shape>
  using For = std::conditional_t<std::is_same_v<Shape, formula::Vector>, ForVector, ForNumber>;
  template <std::size_t Position>
  using At = For<ArgumentAt<Formula, Position>>;
  using Result = For<ReturnedBy<Formula>>;
};

// For an operation of TRUEVEC_DECLARE, from its single form in doubles.
template <auto InDoubles, class Float>
struct AsSingle {
  template <std::size_t Position>
  using Ways = detail::Ways<formula::InFormat<ArgumentAt<InDoubles, Position>, Float>>;
  template <std::size_t Position>
  using At = typename Ways<Position>::Plain;
  using Result = formula::InFormat<ReturnedBy<InDoubles>, Float>;
};

template <auto InDoubles, class Float>
struct AsArrays {
  template <std::size_t Position>
  using At = typename AsSingle<InDoubles, Float>::template Ways<Position>::Input;
  using Result = typename detail::Ways<typename AsSingle<InDoubles, Float>::Result>::Output;
};

}  // namespace truevec::calls
