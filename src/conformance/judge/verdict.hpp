// Judges one answer under a profile of spec/profiles.md.
#pragma once

#include "conformance/judge/acceptance.hpp"
#include "conformance/judge/hazards.hpp"

namespace truevec::conformance {

// What the gate compares: the error beyond what any method has, as a share of the bound.
struct Loss {
  double share = 0;
  double bound_in_ulps = 0;     // Zero for a truth or a sign.
  double free_ulps = 0.5;       // What any method has.
  std::size_t index = 0;        // Of the number in the result.
  bool is_near_an_end = false;  // It is an angle near 0 or pi, where only acos needs its bound.
};

// Each figure is that of the worst number of the result.
struct Verdict {
  enum class Kind { kPassed, kFailed, kOutsideDomain, kUnsupported };

  Kind kind = Kind::kPassed;
  bool correctly_rounded = false;
  // In units in the last place of the exact value. Infinite for a rejection and for a wrong NaN or
  // infinity; 1 for a wrong truth value or sign.
  double error = 0;
  double share = 0;  // Of the error that the profile allows. It is 0 outside the domain.
  Loss loss{};
  std::vector<Hazard> hazards{};
};

Verdict judge(Profile profile, const Request& request, const Answer& answer,
              int suite = kLatestSuite);

}  // namespace truevec::conformance
