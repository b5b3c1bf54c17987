// The arguments of a listed call, and its result, as terms.
#pragma once

#include "unknown_lanes.hpp"

namespace truevec::listing {

inline Symbol listed(const Results& results) { return results.term; }
inline Symbol listed(bool holds) { return call("truth", {truth(holds)}); }
template <class Result>
Symbol listed(const Result& result) {
  const auto numbers = unknown::numbers_of(result);
  return list_of(numbers.size(), [&](std::size_t i) { return numbers[i].term; });
}

template <class Float>
Number<Float> input_at(int index) {
  return Number<Float>({Symbol("input"), index});
}

// Calls `function` with the form's arguments, whose numbers are the inputs in order.
template <class F, class Float>
auto with_arguments(auto function) {
  int next = 0;
  const auto argument = [&]<class Shape>(Shape) {
    if constexpr (std::is_same_v<Shape, formula::Vector>) {
      return Vec3<Number<Float>>{input_at<Float>(next++), input_at<Float>(next++),
                                 input_at<Float>(next++)};
    } else {
      return input_at<Float>(next++);
    }
  };
  return [&]<class... Shapes>(std::tuple<Shapes...>) {
    return std::apply(function, std::tuple{argument(Shapes())...});
  }(typename F::Arguments());
}

// As the code for AVX2 takes it.
template <class Arg>
auto passed(const Arg& arg) {
  if constexpr (std::is_same_v<decltype(in_lanes(arg)), Register<float>>) {
    return Packed<Arg>{in_lanes(arg).raw};
  } else if constexpr (std::is_same_v<Arg, Double>) {
    return ScalarArgument{arg};
  } else {
    return arg;
  }
}

}  // namespace truevec::listing
