// Says in words what is wrong with an operation, if its failures show it.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "conformance/judge/tally.hpp"

namespace truevec::conformance {

struct Diagnosis {
  std::string words;
  // Counts of failures. Those that neither show it nor contradict it could not tell.
  std::size_t sampled = 0, showing = 0, contradicting = 0;
  std::function<bool(const Request&, const Answer&)> is_shown_by;
};

// The first hypothesis that holds for a sample of one operation's failures, which are this share of
// its judged cases.
std::optional<Diagnosis> diagnose(std::span<const Example> failures, double failing_share,
                                  Profile profile, int suite = kLatestSuite);

// How an answer is wrong, whatever the cause.
enum class Severity { kSignOfZero, kSlight, kCoarse, kGross, kNotFinite, kRejected };

Severity severity_of(const Request& request, const Answer& answer);

}  // namespace truevec::conformance
