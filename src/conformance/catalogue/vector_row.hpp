// Turns the typed functions of one vector operation into a row of the catalogue.
#pragma once

#include <truevec/vec3_views.hpp>

#include "conformance/catalogue/binding.hpp"

namespace truevec::conformance {

template <class Signature>
class Row;

template <class Result, class... Args>
class Row<Result(Args...)> {
  static constexpr bool kIsPredicate = std::is_same_v<Result, bool>;
  using Number = std::conditional_t<kIsPredicate, bool, float>;
  using Exact = std::conditional_t<
      kIsPredicate, bool,
      std::conditional_t<std::is_same_v<Result, float>, oracle::Real, Vec3<oracle::Real>>>;

  template <class Arg, class ForVector>
  using ScalarOr = std::conditional_t<std::is_same_v<Arg, float>, FloatArgument, ForVector>;

  using Output =
      std::conditional_t<std::is_same_v<Result, Vec3f>, Vec3Output<float>, std::span<Result>>;

 public:
  // The parameter types pick the single and the array form out of one overloaded name.
  static Operation make(const char* name, const char* parameters,
                        Result (*single)(ScalarOr<Args, Vec3f>...),
                        Status (*array)(ScalarOr<Args, Vec3Input<float>>..., Output),
                        Exact (*oracle)(Args...), Allowances (*textbook)(Args...), Habits habits) {
    Operation row;
    row.name = name;
    describe_parameters<float, Args...>(row, parameters);
    row.result_format = kFormatOf<Number>;
    row.result_count = std::tuple_size_v<Flat<Number, Result>>;
    row.single_form = [=](const Request& request) {
      return to_values<Number>(call(single, request));
    };
    row.oracle = [=](const Request& request) { return expect(call(oracle, request)); };
    row.textbook = [=](const Request& request) { return call(textbook, request); };
    if (array != nullptr) {
      row.array_form = [=](const Arrays& arrays) {
        return call_array(array, arrays, std::index_sequence_for<Args...>());
      };
      row.array_form_on_views = [=](const Views& views) {
        return call_array(array, views, std::index_sequence_for<Args...>());
      };
    }
    row.single_form_on_each = [=](const Arrays& arrays) {
      call_on_each(single, arrays, std::index_sequence_for<Args...>());
    };
    row.habits = habits;
    return row;
  }

 private:
  template <class Function>
  static auto call(Function function, const Request& request) {
    return std::apply(function, unpack<float, Args...>(request.arguments));
  }

  template <class Function, std::size_t... Index>
  static Status call_array(Function function, const Arrays& arrays,
                           std::index_sequence<Index...> /*indices*/) {
    return function(array_argument<Args>(arrays, Index)..., as_span_of<Result>(arrays.output));
  }

  template <class Function, std::size_t... Index>
  static Status call_array(Function function, const Views& views,
                           std::index_sequence<Index...> /*indices*/) {
    if constexpr (std::is_same_v<Result, Vec3f>) {
      return function(view_argument<Args>(views, Index)..., views.vectors_out);
    } else {
      return function(view_argument<Args>(views, Index)...,
                      as_span_of<Result>(std::as_writable_bytes(views.floats_out)));
    }
  }

  template <class Arg>
  static auto view_argument(const Views& views, std::size_t index) {
    if constexpr (std::is_same_v<Arg, float>) {
      return views.scalar;
    } else {
      return views.inputs.at(index);
    }
  }

  template <class Function, std::size_t... Index>
  static void call_on_each(Function function, const Arrays& arrays,
                           std::index_sequence<Index...> /*indices*/) {
    const std::tuple arguments{array_argument<Args>(arrays, Index)...};
    const std::span<Result> out = as_span_of<Result>(arrays.output);
    for (std::size_t i = 0; i < std::get<0>(arguments).size(); ++i)
      out[i] = function(element(std::get<Index>(arguments), arrays.scalars, i)...);
  }

  static Vec3f element(std::span<const Vec3f> vectors, std::span<const float> /*scalars*/,
                       std::size_t index) {
    return vectors[index];
  }
  static float element(float shared, std::span<const float> scalars, std::size_t index) {
    return scalars.empty() ? shared : scalars[index];
  }

  // A scalar always comes last.
  template <class Arg>
  static auto array_argument(const Arrays& arrays, std::size_t index) {
    if constexpr (std::is_same_v<Arg, float>) {
      return arrays.shared->arguments.back().as<float>();
    } else {
      return as_span_of<const Vec3f>(arrays.inputs[index]);
    }
  }

  static Expectation expect(const Exact& exact) {
    const auto number = [](const oracle::Real& real) {
      return Expected{Value(real.rounded<float>()), real};
    };
    if constexpr (kIsPredicate) {
      return {Expected{Value(exact), {}}};
    } else if constexpr (std::is_same_v<Result, float>) {
      return {number(exact)};
    } else {
      return {number(exact.x), number(exact.y), number(exact.z)};
    }
  }
};

}  // namespace truevec::conformance
