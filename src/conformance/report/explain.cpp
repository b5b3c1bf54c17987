#include "conformance/report/explain.hpp"

#include <algorithm>

#include "conformance/catalogue/frames.hpp"
#include "conformance/judge/identities.hpp"
#include "conformance/report/summary.hpp"
#include "conformance/run/examples.hpp"

namespace truevec::conformance {
namespace {

// Each round starts the adapter, which may be an interpreter. A passing run has hazards too.
constexpr unsigned kRoundsForFailure = 16, kRoundsForHazard = 6, kRoundsInHaste = 3;
// Of one example in one round.
constexpr std::size_t kMostTries = 200, kFewestTriesForFailure = 40, kFewestTriesForHazard = 10;
// What all of them share in one round, in cases of `dot`.
constexpr std::size_t kTriesForFailures = 30'000, kTriesForHazards = 3'000;

// A failure that is shown must bear out the diagnosis. Without one, it must be as bad as the worst.
std::function<bool(const Example&)> test_of_likeness(const OperationReport& row) {
  if (row.diagnosis) {
    return [shows = row.diagnosis->is_shown_by](const Example& example) {
      return shows(example.request, example.answer);
    };
  }
  const Example& worst = row.tally.failed.example.value();
  return [severity = severity_of(worst.request, worst.answer)](const Example& example) {
    return severity_of(example.request, example.answer) == severity;
  };
}

// Frames are never shrunk, since an adapter may know just one pair. So the shortest are picked
// here.
bool is_better_start(const Example& a, const Example& b) {
  const auto length = [](const Example& example) {
    return example.request.frames ? example.request.frames->text().size() : 0;
  };
  return length(a) != length(b) ? length(a) < length(b) : a.share > b.share;
}

Shrinkable diagnose_and_pick_failure(OperationReport& row) {
  std::vector<Example> sample;
  for (const auto& [key, example] : row.tally.some_failures) sample.push_back(example);
  row.diagnosis = diagnose(
      sample,
      static_cast<double>(row.tally.failed.count) / static_cast<double>(row.tally.judged.count),
      row.profile, row.suite);

  const auto is_alike = test_of_likeness(row);
  sample.insert(sample.begin(), row.tally.failed.example.value());
  for (const Example& example : sample) {
    if ((!row.failure || is_better_start(example, *row.failure)) && is_alike(example))
      row.failure = example;
  }
  return {.example = &row.failure.value(),
          .is_alike =
              [=](const Example& example, const Verdict& verdict) {
                return verdict.kind == Verdict::Kind::kFailed && is_alike(example);
              },
          .rounds = kRoundsForFailure};
}

Shrinkable hazard_to_shrink(const OperationReport& row, Hazard hazard, Example& start) {
  const auto is_alike = [&row, hazard](const Example& example, const Verdict& verdict) {
    // A report that says "pass" must not show a failure that the run did not count.
    if (verdict.kind == Verdict::Kind::kFailed && row.tally.failed.count == 0) return false;
    if (!example.partner) return std::ranges::count(verdict.hazards, hazard) > 0;
    const Example& other = *example.partner;
    return example.answer.kind == Answer::Kind::kResult &&
           other.answer.kind == Answer::Kind::kResult &&
           breaks_symmetry(other.request, other.answer.result, example.request,
                           example.answer.result, row.suite);
  };
  return {&start, is_alike, kMostTries, kRoundsForHazard, hazard};
}

void share_tries(std::vector<Shrinkable>& examples, std::size_t tries, std::size_t fewest) {
  std::size_t cost = 0;
  for (const Shrinkable& it : examples) cost += it.example->request.operation->cost;
  for (Shrinkable& it : examples) it.tries_per_round = std::clamp(tries / cost, fewest, kMostTries);
}

}  // namespace

void explain(std::vector<OperationReport>& rows, const Subject& subject,
             const CheckSettings& settings) {
  // A summary shows one example of each hazard, so two promising ones get the most care: the
  // simplest so far, and that of the first operation, which is likely to be a simple one.
  const std::map<Hazard, HazardSummary> summaries = hazards_of(rows);
  std::vector<Shrinkable> failures, promising_hazards, other_hazards;
  for (OperationReport& row : rows) {
    if (row.tally.failed.example) failures.push_back(diagnose_and_pick_failure(row));
    for (auto& [hazard, finding] : row.tally.hazards) {
      Example& example = finding.example.value();
      const HazardSummary& summary = summaries.at(hazard);
      (&example == summary.simplest || &row == summary.rows.front() ? promising_hazards
                                                                    : other_hazards)
          .push_back(hazard_to_shrink(row, hazard, example));
    }
  }
  share_tries(failures, kTriesForFailures, kFewestTriesForFailure);
  share_tries(promising_hazards, 3 * kTriesForHazards, kFewestTriesForHazard);
  share_tries(other_hazards, kTriesForHazards, kFewestTriesForHazard);
  for (Shrinkable& it : other_hazards) {
    if (it.tries_per_round == kFewestTriesForHazard) it.rounds = kRoundsInHaste;
  }
  for (const auto* hazards : {&promising_hazards, &other_hazards})
    failures.insert(failures.end(), hazards->begin(), hazards->end());
  shrink_examples(failures, subject, settings);
}

}  // namespace truevec::conformance
