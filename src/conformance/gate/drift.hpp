// Finds the cases that got worse than a baseline of format 2 says that they were.
#pragma once

#include <optional>
#include <string>

#include "conformance/gate/ceilings.hpp"

namespace truevec::conformance {

// Two bits. spec/gate.md derives both.
inline constexpr double kDefaultTolerance = 4;
inline constexpr std::uint64_t kCasesBeyondChance = 8;

struct Drift {
  // A loss up to `waived` is never worse.
  Drift(const Ceilings& before, const std::vector<LossAt>& now, double tolerance, double waived);

  [[nodiscard]] std::uint64_t count() const {
    return new_failures + grown_failures + less_accurate;
  }
  // Among many cases, a few can pass the highest loss of the others by luck.
  [[nodiscard]] bool is_beyond_chance(std::uint64_t judged) const;

  // Completes a sentence that starts with the operation's name. The counts of failures mend what
  // shared ceilings blur.
  [[nodiscard]] std::string describe(std::uint64_t failed_before, std::uint64_t failed_now) const;

  // Of the cases that got worse: those that are now beyond their bound and were not, those that
  // were already, and those that are still within it.
  std::uint64_t new_failures = 0, grown_failures = 0, less_accurate = 0;
  std::uint64_t old_failures = 0;  // That are no worse.
  double worst = 0;                // Of the losses that got worse.
  std::optional<LossAt> example;   // The earliest that grew about as much as any.
};

// The error that a case with this bound has at such a loss.
std::string describe_error(double share, const Loss& like);

}  // namespace truevec::conformance
