// The verdicts on one operation, added up. The order in which they arrive does not matter.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>

#include "conformance/gate/ceilings.hpp"
#include "conformance/gate/fingerprint.hpp"
#include "conformance/judge/verdict.hpp"

namespace truevec::conformance {

struct Example {
  Request request;
  Answer answer;
  double error = 0;
  std::uint64_t position = 0;  // In the run. The earlier of two equal errors is kept.
  double share = 0;            // Of the error that the profile allows.
  // The case whose answer this one contradicts, for a hazard that takes two.
  std::shared_ptr<const Example> partner{};
  Loss loss{};
  std::optional<std::size_t> shown_number{};  // Of the result, if not the one furthest off.
};

// How often something happened, and one case of it.
struct Finding {
  void add(const Example& candidate, double rank = 0);
  void merge(const Finding& other);

  std::uint64_t count = 0;
  std::optional<Example> example;  // The earliest of those with the highest rank.
  double highest_rank = 0;
};

// 0 for a correctly rounded result, then n for an error of at most 2^(n - 1) ulps. The last holds
// all that is worse than 2^23.
inline constexpr std::size_t kErrorClasses = 26;

// The exponents of a format, in equal steps from `least` to `end`.
struct MagnitudeSteps {
  int least, end, width;
};

inline MagnitudeSteps magnitude_steps(Format format) {
  return format == Format::kBinary32 ? MagnitudeSteps{-152, 128, 8}
                                     : MagnitudeSteps{-1088, 1024, 64};
}

struct Tally {
  void add(const Example& example, const Verdict& verdict);
  void add_hazards(const Example& example, const Verdict& verdict);
  void add_hazard(Hazard hazard, const Example& example, bool is_grave);
  // For each case of one batch, in order.
  void keep_loss(std::uint64_t position, const Verdict& verdict);
  void merge(const Tally& other);

  [[nodiscard]] bool is_supported() const { return judged.count + outside_domain > 0; }
  // An adapter that supports an operation must answer all of it, or it could skip the hard inputs.
  [[nodiscard]] bool skips_inputs() const { return unsupported.count > 0 && is_supported(); }
  [[nodiscard]] bool conforms() const { return failed.count == 0 && !skips_inputs(); }
  [[nodiscard]] std::uint64_t correctly_rounded() const { return by_error_class[0]; }
  // The sum of the judged cases' classes.
  [[nodiscard]] std::uint64_t bits_lost() const;
  // Those that were kept, in the order of the run.
  [[nodiscard]] std::vector<LossAt> losses() const;

  Finding judged;         // With the case that is off by the most ulps.
  Finding most_of_bound;  // The judged cases again, with the one that has the largest share.
  Finding failed;         // With the largest share too.
  Finding worst_loss, first_failed, first_rejected, unsupported;
  // A fair sample of the failures, the same however a run is split.
  std::map<std::uint64_t, Example> some_failures;
  std::uint64_t outside_domain = 0, bits_lost_outside = 0;
  std::uint64_t rejected = 0;  // In the domain or outside it.
  std::array<std::uint64_t, kErrorClasses> by_error_class{};
  // By the step of the largest argument's exponent; for finite arguments in any domain.
  std::map<int, std::array<std::uint64_t, kErrorClasses>> by_magnitude;
  std::map<Hazard, Finding> hazards;
  std::map<Hazard, Finding> grave_hazards;  // The cases of those that the gate counts.
  Fingerprint fingerprint;

 private:
  // The cases of one batch, numbered from 0.
  struct Stretch {
    std::uint64_t count = 0;
    std::vector<LossAt> losses;
  };
  std::map<std::uint64_t, Stretch> stretches_;  // By the position of the first.
};

}  // namespace truevec::conformance
