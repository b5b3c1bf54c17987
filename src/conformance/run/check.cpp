#include "conformance/run/check.hpp"

#include <algorithm>
#include <mutex>

#include "conformance/error.hpp"
#include "conformance/generate/shrink.hpp"
#include "conformance/judge/diagnosis.hpp"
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
        judge(settings.profile_of(*requests[i].operation), requests[i], answers[i]);
    tallies[requests[i].operation].add({requests[i], answers[i], verdict.error, position + i},
                                       verdict);
  }
  for (std::size_t i = count; i < requests.size(); ++i) {
    const std::size_t origin = origins[i - count];
    if (answers[i].kind != Answer::Kind::kResult || answers[origin].kind != Answer::Kind::kResult)
      continue;
    const bool asymmetric =
        breaks_symmetry(requests[origin], answers[origin].result, requests[i], answers[i].result);
    if (const auto hazard =
            asymmetric ? Hazard::kAsymmetry : broken_identity(requests[i], answers[i].result)) {
      tallies[requests[i].operation].add_hazard(*hazard,
                                                {requests[i], answers[i], 0, position + origin});
    }
  }
  return tallies;
}

// One start of the subject for all failures together. Returns those that got simpler.
std::vector<Example*> shrink_once(std::span<Example* const> failures, const Subject& subject,
                                  const CheckSettings& settings) {
  std::vector<Request> candidates;
  std::vector<Example*> owners;
  for (Example* failure : failures) {
    for (Request& simpler : simpler_requests(failure->request))
      candidates.push_back(std::move(simpler));
    owners.resize(candidates.size(), failure);
  }
  const std::vector<Answer> answers =
      candidates.empty() ? std::vector<Answer>() : subject.ask(candidates);
  std::vector<Example*> shrunk;
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    Example& failure = *owners[i];
    if (!shrunk.empty() && shrunk.back() == &failure) continue;
    const Verdict verdict =
        judge(settings.profile_of(*candidates[i].operation), candidates[i], answers[i]);
    if (verdict.kind != Verdict::Kind::kFailed ||
        diagnose(candidates[i], answers[i]) != diagnose(failure.request, failure.answer))
      continue;
    failure = {candidates[i], answers[i], verdict.error, failure.position};
    shrunk.push_back(&failure);
  }
  return shrunk;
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

void shrink_failures(std::span<Example* const> failures, const Subject& subject,
                     const CheckSettings& settings) {
  constexpr int kMostRounds = 60;  // Each starts the adapter, which may be an interpreter.
  std::vector<Example*> active(failures.begin(), failures.end());
  try {
    for (int round = 0; round < kMostRounds && !active.empty() && subject.ask; ++round)
      active = shrink_once(active, subject, settings);
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch)
    // A simpler input made it crash. What was reached so far is a failure all the same.
  }
}

}  // namespace truevec::conformance
