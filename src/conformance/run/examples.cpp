#include "conformance/run/examples.hpp"

#include "conformance/error.hpp"
#include "conformance/generate/shrink.hpp"
#include "conformance/judge/diagnosis.hpp"

namespace truevec::conformance {
namespace {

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
    const Verdict verdict = judge(settings.profile_of(*candidates[i].operation), candidates[i],
                                  answers[i], settings.suite);
    if (verdict.kind != Verdict::Kind::kFailed ||
        diagnose(candidates[i], answers[i]) != diagnose(failure.request, failure.answer))
      continue;
    failure = {candidates[i], answers[i], verdict.error, failure.position, verdict.share};
    shrunk.push_back(&failure);
  }
  return shrunk;
}

}  // namespace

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
