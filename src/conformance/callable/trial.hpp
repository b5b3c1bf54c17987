// Runs a user's function on one case, and judges its answer.
#pragma once

#include <truevec/judge/binding.hpp>

#include "base/float_state.hpp"
#include "conformance/judge/acceptance.hpp"

namespace truevec::conformance::callable {

// The user's code runs in the caller's floating-point state, and all that judges it in the default.
template <class Work>
auto shielded(const Work& work) {
  return call_in_default_state(
      +[](const Work* to_do) { return (*to_do)(); }, &work);
}

struct Trial {
  enum class Outcome { kLeftOut, kOutsideDomain, kPassed, kFailed };

  Trial(const judging::Subject& subject, Profile profile, Request drawn);

  Outcome outcome = Outcome::kLeftOut;
  Request request;  // As `prepare` left it.
  Values answer;
};

}  // namespace truevec::conformance::callable
