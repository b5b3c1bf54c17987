// The faults that a diagnosis can name. Each comes with a test that one failure passes or not.
#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include "conformance/diagnosis/evidence.hpp"

namespace truevec::conformance::hypotheses {

struct Hypothesis {
  std::string words;
  std::function<Fit(const Evidence&)> test;
  std::size_t least_support = 1;  // Of failures that show it.
};
using Hypotheses = std::vector<Hypothesis>;

// For a hypothesis that is fitted to the failures, or is one of dozens, and so could fit by chance.
inline constexpr std::size_t kBeyondChance = 3;

struct Sample {
  [[nodiscard]] bool is_of(std::initializer_list<std::string_view> stems) const {
    return std::find(stems.begin(), stems.end(), operation.stem()) != stems.end();
  }
  // As they do if a formula is wrong, rather than a special case of it.
  [[nodiscard]] bool most_inputs_fail() const { return failing_share >= 0.25; }

  const Operation& operation;
  std::vector<Evidence> cases;
  double failing_share = 0;
};

// Those that suit the operation. Of two that fit the same failures, the more telling is first.
Hypotheses all_for(const Sample& sample);

// Its parts.
void add_mix_ups(const Sample& sample, Hypotheses& list);
void add_wrong_axes(const Sample& sample, Hypotheses& list);
void add_inaccuracies(const Sample& sample, Hypotheses& list);

// Within `ulps` of each number, or `bounds` times its textbook bound.
Fit is_within(const Evidence& evidence, double ulps, double bounds);

}  // namespace truevec::conformance::hypotheses
