// One failure, in the form in which a hypothesis is tested on it.
#pragma once

#include <vector>

#include "conformance/judge/verdict.hpp"

namespace truevec::conformance::hypotheses {

using Numbers = std::vector<double>;

Numbers numbers_of(const Values& values);
Numbers times(double factor, Numbers numbers);
double largest_of(const Numbers& numbers);  // In size.
// The largest difference. NaN equals NaN, and is infinitely far from all else.
double gap_between(const Numbers& a, const Numbers& b);
// The unit roundoff of the coarser of its formats.
double roundoff_of(const Operation& operation);

// A failure is silent if rounding could hide the difference, or if the usual formulas break down.
enum class Fit { kFor, kAgainst, kSilent };

inline Fit fit_if(bool holds) { return holds ? Fit::kFor : Fit::kAgainst; }

// What a sound library answers to a request.
struct SoundAnswer {
  SoundAnswer(const Request& request, int suite);

  Numbers expected;
  Numbers allowed;   // The textbook bound on each number. Empty if there is none.
  double noise = 0;  // How far rounding can move any of them.
};

struct Evidence : SoundAnswer {
  Evidence(Request its_request, Answer its_answer, Profile profile, int its_suite);

  // Whether the answer is this prediction, give or take `slack`, rather than the right one.
  [[nodiscard]] Fit fit_of(const Numbers& predicted, double slack) const;
  // The same, for the right answer to another request.
  [[nodiscard]] Fit fit_of(const Request& misread) const;
  // For a hypothesis that says nothing of cases outside the textbook domain.
  [[nodiscard]] Fit in_domain(bool holds) const;
  [[nodiscard]] bool is_right(std::size_t index) const;

  Request request;
  Answer answer;
  int suite;
  Numbers actual;  // NaN for a rejection.
  double error = 0;
};

}  // namespace truevec::conformance::hypotheses
