#include "conformance/run/judging.hpp"

#include <algorithm>

#include "conformance/judge/controls.hpp"
#include "conformance/judge/identities.hpp"

namespace truevec::conformance {
namespace {

// Appends the probes of some requests, and returns which request each came from. The choice
// depends on the request alone, so that a baseline's hazards do not depend on the batches.
std::vector<std::size_t> add_probes(std::vector<Request>& requests, int suite) {
  std::vector<std::size_t> origins;
  const auto add = [&](std::vector<Request> probes, std::size_t origin) {
    origins.resize(origins.size() + probes.size(), origin);
    std::ranges::move(probes, std::back_inserter(requests));
  };
  for (std::size_t i = 0, count = requests.size(); i < count; ++i) {
    if (requests[i].frames) continue;
    const std::uint64_t key = Fingerprint::key_of(requests[i]);
    if (key % 4 == 0) add(identity_probes(requests[i]), i);
    if (suite > 1 && key % 16 == 1) add(degenerate_probes(requests[i], key / 16), i);
  }
  return origins;
}

// Starts the subject again, and keeps only the hazards whose cause its answers bear out.
void confirm_causes(std::span<const Request> requests, std::vector<Verdict>& verdicts,
                    const Subject& subject) {
  std::vector<Request> controls;
  std::vector<std::pair<Verdict*, Hazard>> claims;
  for (std::size_t i = 0; i < verdicts.size(); ++i) {
    for (const Hazard hazard : verdicts[i].hazards) {
      if (std::optional<Request> control = control_for(hazard, requests[i])) {
        controls.push_back(std::move(*control));
        claims.emplace_back(&verdicts[i], hazard);
      }
    }
  }
  if (controls.empty()) return;
  const std::vector<Answer> answers = subject.ask(controls);
  for (std::size_t i = 0; i < controls.size(); ++i) {
    const auto [verdict, hazard] = claims[i];
    if (!confirms(hazard, controls[i], answers[i])) std::erase(verdict->hazards, hazard);
  }
}

void judge_probe(Example probe, const Example& origin, Tally& tally, int suite) {
  if (probe.answer.kind != Answer::Kind::kResult || origin.answer.kind != Answer::Kind::kResult)
    return;
  const auto loss_of = [&](const Example& each) {
    return judge(Profile::kTextbook, each.request, each.answer, suite).loss.share;
  };
  if (breaks_symmetry(origin.request, origin.answer.result, probe.request, probe.answer.result,
                      suite)) {
    probe.partner = std::make_shared<Example>(origin);
    return tally.add_hazard(Hazard::kAsymmetry, probe,
                            std::max(loss_of(probe), loss_of(origin)) > kLeastLoss);
  }
  if (suite == 1) {
    if (const auto hazard = broken_identity(probe.request, probe.answer.result, {}, suite))
      tally.add_hazard(*hazard, probe, /*is_grave=*/true);
    return;
  }
  // Most probes are answered exactly, and that is quick to see.
  if (probe.request.arguments == origin.request.arguments ||
      probe.answer.result == oracle_result(probe.request))
    return;
  Verdict verdict = judge(Profile::kTextbook, probe.request, probe.answer, suite);
  std::erase_if(verdict.hazards,
                [&](Hazard hazard) { return control_for(hazard, probe.request).has_value(); });
  tally.add_hazards(probe, verdict);
}

}  // namespace

Tallies judge_batch(Batch batch, std::uint64_t position, const Subject& subject,
                    const CheckSettings& settings) {
  const std::vector<Request>& requests = batch.requests;
  const std::size_t count = requests.size();
  const std::vector<std::size_t> origins =
      subject.ask ? add_probes(batch.requests, settings.suite) : std::vector<std::size_t>();
  const std::vector<Answer> answers = subject.answers_to(batch);

  std::vector<Verdict> verdicts;
  for (std::size_t i = 0; i < count; ++i) {
    verdicts.push_back(judge(settings.profile_of(*requests[i].operation), requests[i], answers[i],
                             settings.suite));
  }
  if (subject.ask && settings.suite > 1) confirm_causes(requests, verdicts, subject);

  Tallies tallies;
  for (std::size_t i = 0; i < count; ++i) {
    const Verdict& verdict = verdicts[i];
    Tally& tally = tallies[requests[i].operation];
    if (settings.keeps_losses) tally.keep_loss(position + i, verdict);
    tally.add(
        {requests[i], answers[i], verdict.error, position + i, verdict.share, {}, verdict.loss},
        verdict);
  }
  for (std::size_t i = count; i < requests.size(); ++i) {
    const std::size_t origin = origins[i - count];
    judge_probe({requests[i], answers[i], 0, position + origin},
                {requests[origin], answers[origin]}, tallies[requests[i].operation],
                settings.suite);
  }
  return tallies;
}

}  // namespace truevec::conformance
