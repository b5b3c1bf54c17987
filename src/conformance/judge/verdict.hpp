// Judges one answer under a profile of spec/profiles.md.
#pragma once

#include <string_view>

#include "conformance/judge/hazards.hpp"

namespace truevec::conformance {

enum class Profile { kExact, kFaithful, kTextbook };

std::string_view name_of(Profile profile);

// Throws an Error that suggests the nearest name.
Profile profile_named(std::string_view name);

struct Verdict {
  enum class Kind { kPassed, kFailed, kOutsideDomain, kUnsupported };

  Kind kind = Kind::kPassed;
  bool correctly_rounded = false;
  // Of the worst number, in units in the last place of its exact value. Infinite for a rejection
  // and for a wrong NaN or infinity; 1 for a wrong truth value or sign.
  double error = 0;
  std::vector<Hazard> hazards{};
};

Verdict judge(Profile profile, const Request& request, const Answer& answer);

}  // namespace truevec::conformance
