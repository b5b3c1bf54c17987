// Makes a peer's two loops from its function for one element.
#pragma once

#include <type_traits>
#include <utility>

#include "peers.hpp"

namespace truevec::bench {

// These kinds of argument are the same for every element.
struct Scalar {
  float value;
};
struct Bits {
  int value;
};
struct Factor {
  double value;
};
template <class Shape>
struct One {
  Shape value;
};
template <class Arg>
inline constexpr bool kIsOne = false;
template <class Shape>
inline constexpr bool kIsOne<One<Shape>> = true;

// A scalar that differs from element to element.
struct OwnScalar {
  float value;
};

template <class Arg>
Arg argument(const PeerArrays& arrays, std::size_t position, std::size_t index) {
  if constexpr (std::is_same_v<Arg, Scalar>) {
    return {arrays.scalar};
  } else if constexpr (std::is_same_v<Arg, Factor>) {
    return {arrays.factor};
  } else if constexpr (std::is_same_v<Arg, OwnScalar>) {
    return {arrays.scalars[index]};
  } else if constexpr (std::is_same_v<Arg, Bits>) {
    return {arrays.mpfr_bits};
  } else {
    return static_cast<const std::remove_cvref_t<Arg>*>(arrays.vectors[position])[index];
  }
}

template <class Result, class... Args, class Function, std::size_t... Position>
void run_loop(const PeerArrays arrays, Function function,
              std::index_sequence<Position...> /*positions*/) {
  auto* const out = static_cast<Result*>(arrays.out);
  for (std::size_t i = 0; i < arrays.count; ++i)
    out[i] = function(argument<Args>(arrays, Position, kIsOne<Args> ? 0 : i)...);
}

template <class Lambda, class Result, class... Args>
PeerLoops loops_with_signature(Result (* /*signature*/)(Args...)) {
  return {.inlined =
              [](const PeerArrays& arrays) {
                run_loop<Result, Args...>(arrays, Lambda(), std::index_sequence_for<Args...>());
              },
          .called =
              [](const PeerArrays& arrays) {
                Result (*const volatile opaque)(Args...) = Lambda();
                run_loop<Result, Args...>(arrays, opaque, std::index_sequence_for<Args...>());
              }};
}

template <class Lambda>
PeerLoops loops(Lambda function) {
  return loops_with_signature<Lambda>(+function);
}

}  // namespace truevec::bench
