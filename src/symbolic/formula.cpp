// The calls of a Formula: they check their arguments, and shield the caller's floating-point state.
#include <truevec/formula.hpp>

#include "base/float_state.hpp"
#include "calls/checks.hpp"
#include "symbolic/interpreter.hpp"
#include "symbolic/later_stages.hpp"

namespace truevec::symbolic {
namespace {

std::shared_ptr<const Program> record(std::size_t input_count,
                                      const FlatFormula::Function& function) {
  std::vector<Symbol> inputs(input_count);
  for (Symbol& input : inputs) input = Node::make({.op = Op::kInput});
  return std::make_shared<const Program>(inputs, function(inputs));
}

template <class Float>
void evaluate_one(const Program* program, const Float* inputs, Float* outputs) {
  if (!best_interpreter(Float()).estimate(*program, inputs, outputs)) [[unlikely]]
    settle_doubts(*program, inputs, outputs);
}

// An output may be an input, but not another output.
Status check_pair(const detail::AnyArray& a, const detail::AnyArray& b) {
  for (const detail::Region& one : a.regions()) {
    for (const detail::Region& other : b.regions()) {
      if (one.count > 0 && one.first == other.first) return Status::partial_overlap;
    }
  }
  return calls::check(a, b);
}

Status check_all(Arrays inputs, Arrays outputs) {
  for (std::size_t i = 0; i < outputs.size(); ++i) {
    Status status = calls::check(outputs[i], outputs[i]);
    for (const detail::AnyArray& input : inputs)
      status = status == Status::ok ? calls::check(input, outputs[i]) : status;
    for (const detail::AnyArray& earlier : outputs.first(i))
      status = status == Status::ok ? check_pair(earlier, outputs[i]) : status;
    if (status != Status::ok) return status;
  }
  return Status::ok;
}

}  // namespace

FlatFormula::FlatFormula(std::size_t input_count, const Function& function)
    : program_(record(input_count, function)) {}

std::vector<Symbol> FlatFormula::replayed(const std::vector<Symbol>& inputs) const {
  std::vector<Symbol> values = inputs, results;
  for (const auto& [op, a, b, c, signs, value] :
       std::span(program_->steps).subspan(inputs.size())) {
    values.push_back(op == Op::kConstant ? Node::constant(value)
                     : op == Op::kSelect
                         ? Node::make({op, {values[a], values[b], values[c]}, signs})
                         : Node::step(op, values[a], values[b]));
  }
  for (const formula::Index output : program_->outputs) results.push_back(values[output]);
  return results;
}

void FlatFormula::evaluate(const float* inputs, float* outputs) const noexcept {
  call_in_default_state(evaluate_one<float>, program_.get(), inputs, outputs);
}

void FlatFormula::evaluate(const double* inputs, double* outputs) const noexcept {
  call_in_default_state(evaluate_one<double>, program_.get(), inputs, outputs);
}

Status FlatFormula::evaluate(std::size_t number_size, Arrays inputs,
                             Arrays outputs) const noexcept {
  const Status status = check_all(inputs, outputs);
  if (status != Status::ok) return status;
  const auto run = number_size == sizeof(float) ? best_interpreter(float()).on_arrays
                                                : best_interpreter(double()).on_arrays;
  in_default_state([&] { run(*program_, inputs, outputs); });
  return Status::ok;
}

}  // namespace truevec::symbolic
