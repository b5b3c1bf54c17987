#include "conformance/judge/controls.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "conformance/generate/arguments.hpp"
#include "conformance/judge/verdict.hpp"

namespace truevec::conformance {

bool has_everyday_sizes(const Request& request) {
  const int precision = precision_of(request.operation->argument_format);
  return std::ranges::all_of(request.arguments, [&](const Value& value) {
    const double number = value.to_double();
    return number == 0 || (std::isfinite(number) && std::abs(std::ilogb(number)) <= precision);
  });
}

bool assumes_unit_quaternions(const Operation& operation) {
  const std::string_view stem = operation.stem();
  return stem == "rotate" || stem == "quaternion_to_matrix" || stem == "quaternion_inverse" ||
         stem == "quaternion_angle";
}

Rescaled scaled_to_one(const Request& request, int suite) {
  const Operation& operation = *request.operation;
  Rescaled scaled{request};
  std::span<Value> sized(scaled.request.arguments);
  if (operation.parameters.back().shared) sized = sized.first(sized.size() - 1);
  if (suite > 1 && operation.stem() == "rotate") sized = sized.last(3);
  double largest = 0;
  for (const Value& value : sized) largest = std::max(largest, std::abs(value.to_double()));
  for (Value& value : sized) {
    if (largest > 0)
      value = nearest_value(std::ldexp(value.to_double(), -std::ilogb(largest)), value.format);
  }
  scaled.was_large = largest > 1;
  return scaled;
}

Request with_unit_quaternions(const Request& request) {
  Arguments arguments = arguments_of(request);
  for (Argument& argument : arguments) {
    if (argument.shape() == Shape::kQuaternion) argument.numbers = plain_unit(argument.numbers);
  }
  return request_of(*request.operation, arguments);
}

double relative_error(const Values& actual, const Expectation& expectation) {
  if (!all_finite(actual)) return std::numeric_limits<double>::infinity();
  double error = 0, size = 0;
  for (std::size_t i = 0; i < actual.size(); ++i) {
    error = std::max(error, std::abs(expectation[i].exact.excess_over(actual[i].to_double())));
    size = std::max(size, std::abs(expectation[i].rounded.to_double()));
  }
  return error == 0 ? 0 : error / size;
}

std::optional<Request> control_for(Hazard hazard, const Request& request) {
  using enum Hazard;
  if (hazard == kAssumesUnit) return with_unit_quaternions(request);
  if (hazard != kOverflow && hazard != kUnderflow && hazard != kSubnormalStep) return std::nullopt;
  return scaled_to_one(request, kLatestSuite).request;
}

bool confirms(Hazard hazard, const Request& control, const Answer& answer) {
  if (answer.kind != Answer::Kind::kResult) return false;
  // A library that is approximate by design can lose a whole number too.
  const bool loses_all = hazard == Hazard::kOverflow || hazard == Hazard::kUnderflow;
  if (loses_all && relative_error(answer.result, control.operation->oracle(control)) < kGrossShare)
    return true;
  return judge(Profile::kTextbook, control, answer).kind == Verdict::Kind::kPassed;
}

}  // namespace truevec::conformance
