#include "conformance/callable/formula_row.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include <boost/container/small_vector.hpp>

#include "conformance/bounds/bounded.hpp"
#include "conformance/callable/exact_steps.hpp"
#include "conformance/callable/outline.hpp"
#include "conformance/catalogue/expectation.hpp"
#include "conformance/generate/inputs.hpp"

namespace truevec::conformance::callable {
namespace {

static_assert(judging::kMostResultNumbers <= kMostFixedNumbers);

namespace steps_in_floats {
using Binary = Binary32;
constexpr int kSuite = 2;
#include "conformance/callable/step_bounds.inl"
}  // namespace steps_in_floats

namespace steps_in_doubles {
using Binary = Binary64;
constexpr int kSuite = 2;
#include "conformance/callable/step_bounds.inl"  // NOLINT(readability-duplicate-include)
}  // namespace steps_in_doubles

Expectation expectation_for(const symbolic::Program& program, const Request& request) {
  const std::vector<oracle::Real> values = exact_steps(program, request.arguments);
  std::vector<oracle::Digits> results;
  for (const std::size_t output : program.outputs) results.push_back(values[output].digits());
  return expectation_of_reals(results, *request.operation);
}

}  // namespace

Operation row_of(const judging::Subject& subject) {
  const symbolic::Program& program = *subject.program;
  Operation row;
  row.name = "formula";
  for (const auto& [count, size] : subject.parameters)
    row.parameters.insert(row.parameters.end(), count, {"", size});
  row.argument_format = subject.takes_doubles ? Format::kBinary64 : Format::kBinary32;
  row.result_format = row.argument_format;
  row.argument_count = program.input_count;
  row.result_count = program.outputs.size();
  row.oracle = [&program](const Request& request) { return expectation_for(program, request); };
  row.textbook = [&program, outline = outline_of(program)](const Request& request, int /*suite*/) {
    return request.operation->argument_format == Format::kBinary32
               ? steps_in_floats::StepAnalysis(program, outline, request.arguments).allowances()
               : steps_in_doubles::StepAnalysis(program, outline, request.arguments).allowances();
  };
  return row;
}

}  // namespace truevec::conformance::callable
