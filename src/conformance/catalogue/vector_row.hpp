// Turns the typed functions of one vector operation, in one format, into a row of the catalogue.
// Operations with the same signature share all of this code.
#pragma once

#include "conformance/catalogue/expectation.hpp"
#include "conformance/catalogue/passing.hpp"

namespace truevec::conformance {

// What the library returns where the oracle returns an Exact.
template <class Float, class Exact>
struct Rounded {
  using Type = std::conditional_t<std::is_same_v<Exact, oracle::Real>, Float, Exact>;
};
template <class Float, template <class> class Whole>
struct Rounded<Float, Whole<oracle::Real>> {
  using Type = Whole<Float>;
};

// A scalar, if there is one, is the last of the Args.
template <class Exact, class... Args>
class VectorRow {
  using Float = std::common_type_t<typename Passing<Args>::Number...>;
  using Result = typename Rounded<Float, Exact>::Type;
  using Number = std::conditional_t<std::is_same_v<Result, bool>, bool, Float>;
  using Indices = std::index_sequence_for<Args...>;

  using Single = Result (*)(typename Passing<Args>::Single...);
  using OnPacked = Status (*)(typename Passing<Args>::Packed..., std::span<Result>);
  using OnViews = Status (*)(decltype(Passing<Args>::input({}))...,
                             decltype(Passing<Result>::output({})));

 public:
  // The oracle's function has no overloads, so its type gives the signature.
  explicit VectorRow(Exact (*oracle)(Args...)) : oracle_(oracle) {}

  // The parameter types pick each form out of one overloaded name.
  [[nodiscard]] Operation make(const char* parameters, Single single, OnPacked on_packed,
                               OnViews on_views) const {
    Operation row;
    describe_parameters<Float, Args...>(row, parameters);
    row.result_format = kFormatOf<Number>;
    row.result_count = to_values<Number>(Result{}).size();
    row.returns_sign = std::is_same_v<Result, Sign>;
    row.rounds_outward = std::is_same_v<Result, Box<Float>>;
    row.oracle = [oracle = oracle_](const Request& request) {
      return expectation_of(call(oracle, request), *request.operation);
    };
    row.single_form = [=](const Request& request) {
      return to_values<Number>(call(single, request));
    };
    row.single_form_on_each = [=](const Arrays& arrays) { call_each(single, arrays, Indices()); };
    row.array_form = [=](const Arrays& arrays) { return call(on_packed, arrays, Indices()); };
    row.array_form_on_views = [=](const Views& views) { return call(on_views, views, Indices()); };
    return row;
  }

 private:
  template <class Function>
  static auto call(Function function, const Request& request) {
    return std::apply(function, unpack<Float, Args...>(request.arguments));
  }

  template <std::size_t... Index>
  static Status call(OnPacked function, const Arrays& arrays,
                     std::index_sequence<Index...> /*indices*/) {
    return function(Passing<Args>::packed(arrays, Index)..., as_span_of<Result>(arrays.output));
  }

  template <std::size_t... Index>
  static Status call(OnViews function, const Views& views,
                     std::index_sequence<Index...> /*indices*/) {
    return function(Passing<Args>::input(views.inputs[Index])...,
                    Passing<Result>::output(views.output));
  }

  template <std::size_t... Index>
  static void call_each(Single function, const Arrays& arrays,
                        std::index_sequence<Index...> /*indices*/) {
    const std::tuple arguments{Passing<Args>::packed(arrays, Index)...};
    const std::span<const Float> scalars = as_span_of<const Float>(arrays.scalars);
    const std::span<Result> out = as_span_of<Result>(arrays.output);
    for (std::size_t i = 0; i < out.size(); ++i)
      out[i] = function(element(std::get<Index>(arguments), scalars, i)...);
  }

  template <class Whole>
  static Whole element(std::span<const Whole> array, std::span<const Float> /*scalars*/,
                       std::size_t index) {
    return array[index];
  }
  static Float element(Float shared, std::span<const Float> scalars, std::size_t index) {
    return scalars.empty() ? shared : scalars[index];
  }

  Exact (*oracle_)(Args...);
};

}  // namespace truevec::conformance
