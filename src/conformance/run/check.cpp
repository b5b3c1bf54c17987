#include "conformance/run/check.hpp"

#include <algorithm>
#include <mutex>

#include "conformance/run/judging.hpp"

namespace truevec::conformance {

Tallies check(const BatchSource& source, const Subject& subject, const CheckSettings& settings) {
  std::mutex mutex;
  Tallies tallies;
  std::uint64_t done = 0;
  for_each_batch(source, settings.threads, [&](Batch batch, std::uint64_t position) {
    const std::size_t count = batch.requests.size();
    const Tallies more = judge_batch(std::move(batch), position, subject, settings);
    const std::scoped_lock lock(mutex);
    for (const auto& [operation, tally] : more) tallies[operation].merge(tally);
    if (settings.on_progress) settings.on_progress(done += count);
  });
  return tallies;
}

Tallies drop_unsupported(Plan& plan, const Subject& subject) {
  constexpr std::uint64_t kTrialsPerFamily = 4;
  Batch trial;
  for (const Plan::Segment& segment : plan.segments()) {
    for (std::uint64_t i = 0; i < std::min(segment.end, kTrialsPerFamily); ++i)
      trial.requests.push_back(plan.request(segment, i));
  }
  if (trial.requests.empty()) return {};
  const std::vector<Answer> answers = subject.answers_to(trial);
  Tallies tallies;
  for (std::size_t i = 0; i < answers.size(); ++i) {
    const bool is_answered = answers[i].kind != Answer::Kind::kUnsupported;
    tallies[trial.requests[i].operation].add(
        {trial.requests[i], answers[i], 0, i},
        {.kind = is_answered ? Verdict::Kind::kOutsideDomain : Verdict::Kind::kUnsupported});
  }
  std::erase_if(tallies, [](const auto& entry) { return entry.second.is_supported(); });
  std::erase_if(plan.operations,
                [&](const Operation* operation) { return tallies.contains(operation); });
  return tallies;
}

}  // namespace truevec::conformance
