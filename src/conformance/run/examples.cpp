#include "conformance/run/examples.hpp"

#include <algorithm>

#include "conformance/error.hpp"
#include "conformance/generate/shrink.hpp"
#include "conformance/judge/controls.hpp"
#include "conformance/judge/identities.hpp"

namespace truevec::conformance {
namespace {

// The search for one simpler example. In each round it proposes requests, and is given the answers.
class Shrinker {
 public:
  Shrinker(const Shrinkable& task, const CheckSettings& settings)
      : task_(task), settings_(settings) {
    has_control_ = task.hazard && control_for(*task.hazard, base());
    if (!task.example->partner) return;
    const std::vector<Request> probes = identity_probes(base());
    const auto is_it = [&](const Request& probe) {
      return probe.arguments == task.example->request.arguments;
    };
    probe_ = static_cast<std::size_t>(std::ranges::find_if(probes, is_it) - probes.begin());
    is_stuck_ = *probe_ == probes.size();
  }

  void propose(unsigned round, std::vector<Request>& requests) {
    candidates_.clear();
    if (is_stuck_ || round >= task_.rounds) return;
    choose_candidates(round);
    first_ = requests.size();
    for (const Request& candidate : candidates_) {
      requests.push_back(candidate);
      if (probe_) requests.push_back(probe_of(candidate));
      if (has_control_) requests.push_back(control_of(candidate));
    }
  }

  // Takes the simplest that is alike. Others that change other numbers are joined to it next time.
  void consider(std::span<const Answer> answers) {
    if (candidates_.empty()) return;
    const Request old = base();
    std::vector<bool> is_taken(old.arguments.size());
    joined_.clear();
    Request all_changes;
    for (std::size_t i = 0; i < candidates_.size(); ++i) {
      const std::vector<std::size_t> places = changed_places(old, candidates_[i]);
      if (std::ranges::any_of(places, [&](std::size_t place) { return is_taken[place]; })) continue;
      const std::optional<Example> found = example_if_alike(i, answers);
      if (!found) continue;
      for (const std::size_t place : places) is_taken[place] = true;
      if (all_changes.operation == nullptr) {
        *task_.example = *found;
        all_changes = candidates_[i];
        continue;
      }
      for (const std::size_t place : places)
        all_changes.arguments[place] = candidates_[i].arguments[place];
      if (complexity_of(all_changes) < complexity_of(base())) joined_.push_back(all_changes);
    }
    is_stuck_ = all_changes.operation == nullptr && has_tried_every_step_;
  }

 private:
  // A case with a partner is a variation on that partner.
  [[nodiscard]] const Request& base() const {
    return task_.example->partner ? task_.example->partner->request : task_.example->request;
  }

  [[nodiscard]] Request probe_of(const Request& request) const {
    const std::vector<Request> probes = identity_probes(request);
    return *probe_ < probes.size() ? probes[*probe_] : request;
  }

  [[nodiscard]] Request control_of(const Request& request) const {
    return control_for(task_.hazard.value(), request).value_or(request);
  }

  static std::vector<std::size_t> changed_places(const Request& old, const Request& changed) {
    std::vector<std::size_t> places;
    for (std::size_t i = 0; i < old.arguments.size(); ++i) {
      if (old.arguments.size() != changed.arguments.size() ||
          old.arguments[i] != changed.arguments[i])
        places.push_back(i);
    }
    return places;
  }

  void choose_candidates(unsigned round) {
    const auto room = [&] { return task_.tries_per_round - candidates_.size(); };
    const auto add = [&](std::vector<Request> more) {
      more.resize(std::min(more.size(), room()));
      std::ranges::move(more, std::back_inserter(candidates_));
    };
    add({joined_.rbegin(), joined_.rend()});
    add(much_simpler_requests(base()));
    // The first round is left to the large steps, after which there are far fewer small ones.
    if (round == 0) add(everyday_requests(base(), room(), round));
    has_tried_every_step_ = false;
    if (round > 0 || candidates_.empty()) {
      std::vector<Request> steps = simpler_requests(base());
      has_tried_every_step_ = steps.size() <= room();
      if (!has_tried_every_step_) {
        const auto start = static_cast<std::ptrdiff_t>(steps_tried_ % steps.size());
        std::rotate(steps.begin(), steps.begin() + start, steps.end());
        steps_tried_ += room();
      }
      add(std::move(steps));
      add(everyday_requests(base(), room(), round));
    }
    std::multimap<std::size_t, Request> simplest_first;
    for (Request& candidate : candidates_) {
      const std::size_t complexity = complexity_of(candidate);
      simplest_first.emplace(complexity, std::move(candidate));
    }
    candidates_.clear();
    for (auto& [complexity, candidate] : simplest_first)
      candidates_.push_back(std::move(candidate));
  }

  [[nodiscard]] std::optional<Example> example_if_alike(std::size_t index,
                                                        std::span<const Answer> answers) const {
    const std::size_t at = first_ + (probe_ || has_control_ ? 2 : 1) * index;
    Example example{candidates_[index], answers[at]};
    if (probe_) {
      example = {.request = probe_of(example.request),
                 .answer = answers[at + 1],
                 .partner = std::make_shared<Example>(example)};
    }
    const Verdict verdict = judge(settings_.profile_of(*example.request.operation), example.request,
                                  example.answer, settings_.suite);
    example.error = verdict.error;
    example.share = verdict.share;
    example.loss = verdict.loss;
    example.position = task_.example->position;
    if (!task_.is_alike(example, verdict) ||
        (has_control_ &&
         !confirms(task_.hazard.value(), control_of(example.request), answers[at + 1])))
      return std::nullopt;
    return example;
  }

  const Shrinkable& task_;
  const CheckSettings& settings_;
  std::optional<std::size_t> probe_;  // Which of its partner's variations the example is.
  std::vector<Request> candidates_, joined_;
  std::size_t first_ = 0;  // Where its candidates are among the round's requests.
  std::size_t steps_tried_ = 0;
  bool has_control_ = false, has_tried_every_step_ = false, is_stuck_ = false;
};

}  // namespace

void shrink_examples(const std::vector<Shrinkable>& examples, const Subject& subject,
                     const CheckSettings& settings) {
  std::vector<Shrinker> shrinkers;
  for (const Shrinkable& example : examples) shrinkers.emplace_back(example, settings);
  try {
    for (unsigned round = 0; subject.ask; ++round) {
      std::vector<Request> requests;
      for (Shrinker& shrinker : shrinkers) shrinker.propose(round, requests);
      if (requests.empty()) return;
      const std::vector<Answer> answers = subject.ask(requests);
      for (Shrinker& shrinker : shrinkers) shrinker.consider(answers);
    }
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch)
    // A simpler input made it crash. What was reached so far is an example all the same.
  }
}

}  // namespace truevec::conformance
