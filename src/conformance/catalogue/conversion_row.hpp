// Turns the typed functions of one frame conversion, in one pair of formats, into a row of the
// catalogue.
#pragma once

#include "conformance/bounds/conversions.hpp"
#include "conformance/catalogue/binding.hpp"
#include "conformance/catalogue/frames.hpp"

namespace truevec::conformance {

// What is the same for every pair of formats.
struct ConversionFacts {
  const char* stem;
  const char* parameters;
  oracle::Reals (*oracle)(const oracle::Arguments&);
  textbook::Steps steps;
  std::size_t frame_count = 2;
};

// Fills in the name, the oracle and the textbook bound, given the formats.
void complete_conversion(Operation& row, const ConversionFacts& facts);

// Looked up once, so that a timed loop does nothing but convert.
struct Conversions {
  explicit Conversions(const Frames& frames) : world(frames.world()), body(frames.body()) {}

  const Conversion &world, &body;
};

template <class... Args, std::size_t... Index>
auto typed_inputs(const Arrays& arrays, std::index_sequence<Index...> /*indices*/) {
  return std::tuple{as_span_of<const Args>(arrays.inputs[Index])...};
}

template <class Out, class In>
struct ConversionRow {
  // `single` takes the Conversions and then the Args.
  template <class... Args, class Single>
  static Operation make(const ConversionFacts& facts, Single single) {
    using Result = decltype(single(std::declval<Conversions>(), Args{}...));
    Operation row;
    describe_parameters<In, Args...>(row, facts.parameters);
    row.result_format = kFormatOf<Out>;
    row.result_count = std::tuple_size_v<Flat<Out, Result>>;
    row.single_form = [=](const Request& request) {
      const auto call = [&](const Args&... args) {
        return single(Conversions(*request.frames), args...);
      };
      return to_values<Out>(std::apply(call, unpack<In, Args...>(request.arguments)));
    };
    row.single_form_on_each = [=](const Arrays& arrays) {
      const auto columns = typed_inputs<Args...>(arrays, std::index_sequence_for<Args...>());
      const std::span<Result> out = as_span_of<Result>(arrays.output);
      const Conversions conversions(*arrays.shared->frames);
      for (std::size_t i = 0; i < out.size(); ++i) {
        out[i] = std::apply(
            [&](const auto&... column) { return single(conversions, column[i]...); }, columns);
      }
    };
    complete_conversion(row, facts);
    return row;
  }

  // The same, where `array` takes the Conversion, a span of inputs and a span of outputs.
  template <template <class> class Shape, class Single, class Array>
  static Operation make_with_array(const ConversionFacts& facts, Single single, Array array) {
    Operation row = make<Shape<In>>(facts, single);
    row.array_form = [=](const Arrays& arrays) {
      return array(arrays.shared->frames->world(), as_span_of<const Shape<In>>(arrays.inputs[0]),
                   as_span_of<Shape<Out>>(arrays.output));
    };
    return row;
  }
};

}  // namespace truevec::conformance
