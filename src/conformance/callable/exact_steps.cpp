#include "conformance/callable/exact_steps.hpp"

#include <stdexcept>

namespace truevec::conformance::callable {
namespace {

oracle::Real exact_step(const symbolic::Step& step, const std::vector<oracle::Real>& values) {
  using enum symbolic::Op;
  if (step.op == kConstant) return step.value;
  const oracle::Real &a = values[step.a], &b = values[step.b];
  switch (step.op) {
    case kAdd:
      return a + b;
    case kSubtract:
      return a - b;
    case kSlack:
      return a.is_infinite() && a == b ? oracle::Real() : a - b;
    case kNegate:
      return -a;
    case kAbs:
      return abs(a);
    case kMultiply:
      return a * b;
    case kDivide:
      return a / b;
    case kRoot:
      return sqrt(a);
    case kSelect:
      return takes_first(step, values) ? a : b;
    default:
      throw std::logic_error("a Formula has no such step");
  }
}

}  // namespace

std::vector<oracle::Real> exact_steps(const symbolic::Program& program, const Values& arguments) {
  std::vector<oracle::Real> values;
  values.reserve(program.steps.size());
  for (const Value& argument : arguments) values.emplace_back(argument.to_double());
  while (values.size() < program.steps.size())
    values.push_back(exact_step(program.steps[values.size()], values));
  return values;
}

bool takes_first(const symbolic::Step& select, const std::vector<oracle::Real>& values) {
  const oracle::Real& slack = values[select.c];
  const unsigned sign = slack.is_nan()         ? symbolic::kIfNan
                        : slack.is_zero()      ? symbolic::kIfZero
                        : slack.has_sign_bit() ? symbolic::kIfNegative
                                               : symbolic::kIfPositive;
  return (select.signs & sign) != 0;
}

}  // namespace truevec::conformance::callable
