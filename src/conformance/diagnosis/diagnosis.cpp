#include "conformance/diagnosis/diagnosis.hpp"

#include <cmath>

#include "conformance/diagnosis/hypotheses.hpp"

namespace truevec::conformance {
namespace {

// At least half of the failures must show it, and nine for each that contradicts it.
std::optional<Diagnosis> put_to_the_test(const hypotheses::Hypothesis& hypothesis,
                                         const hypotheses::Sample& sample) {
  Diagnosis found{.words = hypothesis.words, .sampled = sample.cases.size(), .is_shown_by = {}};
  std::size_t left = found.sampled;
  for (const hypotheses::Evidence& evidence : sample.cases) {
    const hypotheses::Fit fit = hypothesis.test(evidence);
    if (fit == hypotheses::Fit::kFor) ++found.showing;
    if (fit == hypotheses::Fit::kAgainst) ++found.contradicting;
    const std::size_t at_best = found.showing + --left;
    if (at_best < 9 * found.contradicting || 2 * at_best < found.sampled ||
        at_best < hypothesis.least_support)
      return std::nullopt;
  }
  return found;
}

}  // namespace

std::optional<Diagnosis> diagnose(std::span<const Example> failures, double failing_share,
                                  Profile profile, int suite) {
  if (failures.empty()) return std::nullopt;
  hypotheses::Sample sample{*failures.front().request.operation, {}, failing_share};
  for (const Example& failure : failures)
    sample.cases.emplace_back(failure.request, failure.answer, profile, suite);
  for (const hypotheses::Hypothesis& hypothesis : hypotheses::all_for(sample)) {
    std::optional<Diagnosis> found = put_to_the_test(hypothesis, sample);
    if (!found) continue;
    found->is_shown_by = [=, test = hypothesis.test](const Request& request, const Answer& answer) {
      return test({request, answer, profile, suite}) == hypotheses::Fit::kFor;
    };
    return found;
  }
  return std::nullopt;
}

Severity severity_of(const Request& request, const Answer& answer) {
  if (answer.kind != Answer::Kind::kResult) return Severity::kRejected;
  const hypotheses::Numbers expected = hypotheses::numbers_of(oracle_result(request));
  const double gap = hypotheses::gap_between(hypotheses::numbers_of(answer.result), expected);
  if (gap == 0) return Severity::kSignOfZero;
  if (std::isinf(gap)) return Severity::kNotFinite;
  const double share = gap / hypotheses::largest_of(expected);
  if (share > 0x1p-8) return Severity::kGross;
  return share > 16 * hypotheses::roundoff_of(*request.operation) ? Severity::kCoarse
                                                                  : Severity::kSlight;
}

}  // namespace truevec::conformance
