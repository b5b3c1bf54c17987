// Runs the cases of truevec::judge, and shrinks a failure.
#include <truevec/judge.hpp>

#include <algorithm>
#include <stdexcept>

#include "conformance/callable/any_signature.hpp"
#include "conformance/callable/description.hpp"
#include "conformance/callable/formula_row.hpp"
#include "conformance/error.hpp"
#include "conformance/generate/shrink.hpp"

namespace truevec::conformance::callable {
namespace {

// `near` comes three times, since a shortcut can hide in a small part of it.
constexpr std::array kFamiliesInTurn{Family::kUnit, Family::kNear, Family::kWorld,
                                     Family::kGrid, Family::kNear, Family::kCancel,
                                     Family::kWide, Family::kNear, Family::kSpecial};
// The search for one tie may ask the oracle hundreds of times.
constexpr std::uint64_t kCasesPerTie = 128;
constexpr int kMostShrinkingTrials = 20'000;
constexpr std::size_t kEverydayCount = 64;

Profile profile_for_callable(const std::string& name) {
  try {
    const Profile profile = profile_named(name);
    if (profile.kind != Profile::kWgsl && profile.kind != Profile::kOpencl) return profile;
    throw Error("{} has no bounds for a formula", name);
  } catch (const Error& error) {
    throw std::invalid_argument(std::string("truevec::judge: ") + error.what());
  }
}

class CallableCheck {
 public:
  CallableCheck(const judging::Subject& subject, const JudgeOptions& options)
      : subject_(subject),
        options_(options),
        profile_(profile_for_callable(options.profile)),
        row_(row_of(subject)),
        row_for_ties_(row_) {
    // So the search looks for a threshold in place of a midpoint.
    row_for_ties_.returns_sign = std::ranges::all_of(subject.parts, &judging::Part::is_truth);
  }

  [[nodiscard]] Judgement run() const {
    using enum Trial::Outcome;
    Judgement judgement;
    std::uint64_t left_out = 0;
    std::optional<Trial> simplest;
    for (std::uint64_t index = 0; index < options_.count; ++index) {
      const Trial trial(subject_, profile_, shielded([&] { return request_at(index); }));
      if (trial.outcome == kLeftOut) ++left_out;
      if (trial.outcome == kPassed || trial.outcome == kFailed) ++judgement.judged;
      if (trial.outcome != kFailed) continue;
      ++judgement.failed;
      if (!simplest || is_simpler(trial, *simplest)) simplest = trial;
    }
    judgement.report = describe_counts(judgement, options_, left_out);
    if (simplest) {
      const Trial example = shrunk(*simplest);
      judgement.report += shielded([&] { return describe_failure(subject_, profile_, example); });
    }
    return judgement;
  }

 private:
  // A bound is wider than a rounding, so only the profiles without one can fail on a tie alone.
  [[nodiscard]] Request request_at(std::uint64_t index) const {
    if (profile_.kind < Profile::kTextbook && (index + 1) % kCasesPerTie == 0) {
      try {
        return {&row_, generate(row_for_ties_, Family::kTie, options_.seed, index).arguments};
      } catch (const oracle::Undecided&) {  // NOLINT(bugprone-empty-catch): another family serves.
      }
    }
    return draw_case(row_, kFamiliesInTurn.at(index % kFamiliesInTurn.size()), options_.seed,
                     index);
  }

  static bool is_simpler(const Trial& a, const Trial& b) {
    return shielded([&] { return complexity_of(a.request) < complexity_of(b.request); });
  }

  // Large steps first.
  static std::vector<Request> candidates_for(const Request& request, std::uint64_t seed) {
    std::vector<Request> all = much_simpler_requests(request);
    for (const std::vector<Request>& more :
         {everyday_requests(request, kEverydayCount, seed), simpler_requests(request)})
      all.insert(all.end(), more.begin(), more.end());
    return all;
  }

  // Each candidate is prepared too, so the example meets the precondition.
  [[nodiscard]] Trial shrunk(Trial failure) const {
    int trials = 0;
    const auto take_if_failing = [&](const Request& candidate) {
      ++trials;
      Trial trial(subject_, profile_, candidate);
      if (trial.outcome != Trial::Outcome::kFailed || !is_simpler(trial, failure)) return false;
      failure = std::move(trial);
      return true;
    };
    for (std::uint64_t round = 0; trials < kMostShrinkingTrials; ++round) {
      const auto candidates = shielded([&] { return candidates_for(failure.request, round); });
      if (std::ranges::none_of(candidates, take_if_failing)) break;
    }
    return failure;
  }

  const judging::Subject& subject_;
  const JudgeOptions& options_;
  Profile profile_;
  Operation row_, row_for_ties_;
};

}  // namespace
}  // namespace truevec::conformance::callable

truevec::Judgement truevec::judging::run(const Subject& subject, const JudgeOptions& options) {
  return conformance::callable::CallableCheck(subject, options).run();
}
