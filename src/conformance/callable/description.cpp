#include "conformance/callable/description.hpp"

#include <fmt/format.h>

#include "conformance/text/values.hpp"

namespace truevec::conformance::callable {
namespace {

// As C++ has them, such as "{1, 2, 3}, 0.5, true".
std::string in_braces(const Values& values, const std::vector<judging::Part>& parts) {
  std::string text;
  auto next = values.begin();
  for (const auto& [size, is_truth] : parts) {
    if (!text.empty()) text += ", ";
    if (size > 1) text += '{';
    for (std::size_t i = 0; i < size; ++i, ++next) {
      if (i > 0) text += ", ";
      append_value(is_truth ? Value(next->bits != 0) : *next, Notation::kForPeople, text);
    }
    if (size > 1) text += '}';
  }
  return text;
}

bool is_truth_at(std::size_t index, const std::vector<judging::Part>& parts) {
  auto part = parts.begin();
  for (; index >= part->size; ++part) index -= part->size;
  return part->is_truth;
}

std::string error_against_bound(const Acceptance& acceptance, std::size_t index,
                                const Value& actual) {
  const Expected& expected = acceptance.expectation[index];
  const double error = error_in_ulps(actual, expected);
  if (!acceptance.allowances) {
    if (error == 0) return "the sign of zero is wrong";
    const char* due = acceptance.profile.kind == Profile::kExact ? "the nearest" : "a neighbouring";
    return fmt::format("{:.3g} ulps, where {} number is due", error, due);
  }
  const double bound = (*acceptance.allowances)[index].above;
  if (!std::isfinite(actual.to_double())) return "a finite number is due";
  const double distance = std::abs(expected.exact.excess_over(actual.to_double()));
  std::string text = fmt::format("{:.3g}, against a bound of {:.3g}", distance, bound);
  // The ulps of a zero say nothing.
  if (expected.rounded.to_double() == 0) return text;
  return fmt::format("{} ({:.3g} ulps against {:.3g})", text, error, bound / ulp_of(expected));
}

}  // namespace

std::string describe_counts(const Judgement& judgement, const JudgeOptions& options,
                            std::uint64_t left_out) {
  const std::string verdict =
      judgement.judged == 0
          ? "no case was judged"
          : fmt::format("{} of {} cases fail", judgement.failed, judgement.judged);
  std::string text =
      fmt::format("{} under {}, with seed {}", verdict, options.profile, options.seed);
  if (const std::uint64_t outside = options.count - judgement.judged - left_out; outside > 0)
    text += fmt::format("; {} outside the domain", outside);
  if (left_out > 0) text += fmt::format("; {} left out", left_out);
  return text;
}

std::string describe_failure(const judging::Subject& subject, Profile profile,
                             const Trial& failure) {
  const Acceptance acceptance(profile, failure.request);
  const Values& answer = failure.answer;
  std::size_t worst = 0;
  for (std::size_t i = 1; i < answer.size(); ++i) {
    if (acceptance.share(i, answer[i]) > acceptance.share(worst, answer[worst])) worst = i;
  }
  std::string error = is_truth_at(worst, subject.parts)
                          ? "the wrong truth"
                          : error_against_bound(acceptance, worst, answer[worst]);
  if (answer.size() > 1) error += fmt::format(", in number {} of {}", worst + 1, answer.size());

  std::vector<judging::Part> parameters;
  for (const auto& [count, size] : subject.parameters) parameters.push_back({count * size});
  return fmt::format("\n  input     {}\n  expected  {}\n  actual    {}\n  error     {}",
                     in_braces(failure.request.arguments, parameters),
                     in_braces(rounded_values(acceptance.expectation), subject.parts),
                     in_braces(answer, subject.parts), error);
}

}  // namespace truevec::conformance::callable
