// Runs a formula on rows of numbers, in each of the ways that the library has.
#pragma once

#include <vector>

#include <truevec/formula.hpp>

#include "base/bits.hpp"
#include "symbolic/interpreter.hpp"
#include "symbolic/later_stages.hpp"

namespace truevec::test {

template <class Float>
struct FormulaRuns {
  using Row = std::vector<Float>;

  [[nodiscard]] Row blank() const {
    return Row(formula.program().outputs.size(), kCanonicalNan<Float>);
  }

  [[nodiscard]] Row singly(const Row& inputs) const {
    Row outputs = blank();
    formula.evaluate(inputs.data(), outputs.data());
    return outputs;
  }

  [[nodiscard]] Row exactly(const Row& inputs) const {
    Row outputs = blank();
    symbolic::settle_exactly(formula.program(), inputs.data(), outputs.data());
    return outputs;
  }

  [[nodiscard]] bool is_settled_at_once(const Row& inputs) const {
    return symbolic::best_interpreter(Float()).estimate(formula.program(), inputs.data(),
                                                        blank().data());
  }

  // Each number is a strided array of its own.
  [[nodiscard]] std::vector<Row> on_arrays(const std::vector<Row>& rows) const {
    const std::size_t width = formula.program().input_count, count = blank().size();
    Row inputs, outputs(rows.size() * count);
    for (const Row& row : rows) inputs.insert(inputs.end(), row.begin(), row.end());
    const auto columns = [&](Row& numbers, std::size_t each) {
      std::vector<detail::AnyArray> arrays;
      for (std::size_t i = 0; i < each; ++i)
        arrays.emplace_back(Strided<Float>(&numbers[i], rows.size(), each * sizeof(Float)));
      return arrays;
    };
    std::vector<Row> results;
    if (formula.evaluate(sizeof(Float), columns(inputs, width), columns(outputs, count)) !=
        Status::ok)
      return results;
    for (const Float* first = outputs.data(); results.size() < rows.size(); first += count)
      results.emplace_back(first, first + count);
    return results;
  }

  const symbolic::FlatFormula& formula;
};

}  // namespace truevec::test
