#include "conformance/diagnosis/evidence.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace truevec::conformance::hypotheses {

Numbers numbers_of(const Values& values) {
  Numbers numbers;
  for (const Value& value : values) numbers.push_back(value.to_double());
  return numbers;
}

Numbers times(double factor, Numbers numbers) {
  for (double& number : numbers) number *= factor;
  return numbers;
}

double largest_of(const Numbers& numbers) {
  double largest = 0;
  for (const double number : numbers) largest = std::max(largest, std::abs(number));
  return largest;
}

double gap_between(const Numbers& a, const Numbers& b) {
  double gap = 0;
  for (std::size_t i = 0; i < a.size(); ++i) {
    if (a[i] == b[i] || (std::isnan(a[i]) && std::isnan(b[i]))) continue;
    if (std::isnan(a[i] - b[i])) return std::numeric_limits<double>::infinity();
    gap = std::max(gap, std::abs(a[i] - b[i]));
  }
  return gap;
}

double roundoff_of(const Operation& operation) {
  return std::ldexp(1.0, -std::min(precision_of(operation.argument_format),
                                   precision_of(operation.result_format)));
}

SoundAnswer::SoundAnswer(const Request& request, int suite) {
  const Acceptance textbook(Profile::kTextbook, request, suite);
  expected = numbers_of(rounded_values(textbook.expectation));
  for (std::size_t i = 0; textbook.allowances && i < expected.size(); ++i)
    allowed.push_back(std::max((*textbook.allowances)[i].below, (*textbook.allowances)[i].above));
  // `expected` is rounded too. Without a bound, a guess at one must do.
  const double roundings = allowed.empty() ? 64 : 2;
  noise = largest_of(allowed) + roundings * roundoff_of(*request.operation) * largest_of(expected);
}

Evidence::Evidence(Request its_request, Answer its_answer, Profile profile, int its_suite)
    : SoundAnswer(its_request, its_suite),
      request(std::move(its_request)),
      answer(std::move(its_answer)),
      suite(its_suite),
      actual(numbers_of(answer.result)) {
  actual.resize(expected.size(), std::numeric_limits<double>::quiet_NaN());
  if (request.operation->returns_rotation && answer.kind == Answer::Kind::kResult)
    actual = numbers_of(Acceptance(profile, request, suite).aligned(answer.result));
  if (profile.kind == Profile::kOpencl) expected = numbers_of(expected_under(profile, request));
  error = gap_between(actual, expected);
}

Fit Evidence::fit_of(const Numbers& predicted, double slack) const {
  if (!std::isfinite(slack) || !all_finite(request.arguments)) return Fit::kSilent;
  double residual = gap_between(actual, predicted);
  if (request.operation->returns_rotation)
    residual = std::min(residual, gap_between(actual, times(-1, predicted)));
  if (residual > slack) return in_domain(false);
  return 4 * residual < error ? Fit::kFor : Fit::kSilent;
}

Fit Evidence::fit_of(const Request& misread) const {
  const SoundAnswer other(misread, suite);
  return fit_of(other.expected, other.noise);
}

Fit Evidence::in_domain(bool holds) const {
  return !holds && allowed.empty() && request.operation->textbook ? Fit::kSilent : fit_if(holds);
}

bool Evidence::is_right(std::size_t index) const {
  const double slack = allowed.empty() ? noise : allowed[index];
  return std::abs(actual[index] - expected[index]) <=
         slack + 2 * roundoff_of(*request.operation) * std::abs(expected[index]);
}

}  // namespace truevec::conformance::hypotheses
