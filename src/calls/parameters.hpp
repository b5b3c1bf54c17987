// Spells the parameters of the public functions, for the macros that define them from
// formula/operations.def.
#pragma once

#include <truevec/declare.hpp>

#include "formula/form.hpp"

// TRUEVEC_NUMBERED(f, x, a, b) is f(x, 0, a), f(x, 1, b).
#define TRUEVEC_NUMBERED(f, x, ...)                                                  \
  TRUEVEC_SIXTH(__VA_ARGS__, TRUEVEC_FIVE, TRUEVEC_FOUR, TRUEVEC_THREE, TRUEVEC_TWO, \
                TRUEVEC_ONE, )                                                       \
  (f, x, __VA_ARGS__)
#define TRUEVEC_ONE(f, x, a) f(x, 0, a)
#define TRUEVEC_TWO(f, x, a, b) TRUEVEC_ONE(f, x, a), f(x, 1, b)
#define TRUEVEC_THREE(f, x, a, b, c) TRUEVEC_TWO(f, x, a, b), f(x, 2, c)
#define TRUEVEC_FOUR(f, x, a, b, c, d) TRUEVEC_THREE(f, x, a, b, c), f(x, 3, d)
#define TRUEVEC_FIVE(f, x, a, b, c, d, e) TRUEVEC_FOUR(f, x, a, b, c, d), f(x, 4, e)

// TRUEVEC_PARAMETERS((Types), v, s) is `Types::At<0> v, Types::At<1> s`.
#define TRUEVEC_PARAMETERS(types, ...) TRUEVEC_NUMBERED(TRUEVEC_PARAMETER, types, __VA_ARGS__)
#define TRUEVEC_PARAMETER(types, position, name) calls::TRUEVEC_SAME types::At<position> name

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
