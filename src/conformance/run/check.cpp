#include "conformance/run/check.hpp"

#include <algorithm>
#include <mutex>

#include "conformance/judge/identities.hpp"

namespace truevec::conformance {
namespace {

// Appends the probes of about one request in four, and returns which request each came from. The
// choice depends on the request alone, so that a baseline's hazards do not depend on the batches.
std::vector<std::size_t> add_probes(std::vector<Request>& requests) {
  std::vector<std::size_t> origins;
  for (std::size_t i = 0, count = requests.size(); i < count; ++i) {
    if (requests[i].frames || Fingerprint::key_of(requests[i]) % 4 != 0) continue;
    for (Request& probe : identity_probes(requests[i])) {
      requests.push_back(std::move(probe));
      origins.push_back(i);
    }
  }
  return origins;
}

Tallies judge_batch(Batch batch, std::uint64_t position, const Subject& subject,
                    const CheckSettings& settings) {
  const std::vector<Request>& requests = batch.requests;
  const std::size_t count = requests.size();
  const std::vector<std::size_t> origins =
      subject.ask ? add_probes(batch.requests) : std::vector<std::size_t>();
  const std::vector<Answer> answers = subject.answers_to(batch);

  Tallies tallies;
  for (std::size_t i = 0; i < count; ++i) {
    const Verdict verdict =
        judge(settings.profile_of(*requests[i].operation), requests[i], answers[i], settings.suite);
    tallies[requests[i].operation].add(
        {requests[i], answers[i], verdict.error, position + i, verdict.share}, verdict);
  }
  for (std::size_t i = count; i < requests.size(); ++i) {
    const std::size_t origin = origins[i - count];
    if (answers[i].kind != Answer::Kind::kResult || answers[origin].kind != Answer::Kind::kResult)
      continue;
    const bool asymmetric =
        breaks_symmetry(requests[origin], answers[origin].result, requests[i], answers[i].result);
    if (const auto hazard =
            asymmetric ? Hazard::kAsymmetry : broken_identity(requests[i], answers[i].result)) {
      Example example{requests[i], answers[i], 0, position + origin};
      if (asymmetric)
        example.partner = std::make_shared<Example>(Example{requests[origin], answers[origin]});
      tallies[requests[i].operation].add_hazard(*hazard, example);
    }
  }
  return tallies;
}

}  // namespace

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
  Tallies tallies = judge_batch(std::move(trial), 0, subject, {.profile = Profile::kExact});
  std::erase_if(tallies, [](const auto& entry) { return entry.second.is_supported(); });
  std::erase_if(plan.operations,
                [&](const Operation* operation) { return tallies.contains(operation); });
  return tallies;
}

}  // namespace truevec::conformance
