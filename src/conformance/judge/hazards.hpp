// Behaviour that a profile may allow, but that people report as bugs. spec/hazards.md defines each.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "conformance/catalogue/suites.hpp"
#include "conformance/text/cases.hpp"

namespace truevec::conformance {

enum class Hazard {
  kOverflow,
  kUnderflow,
  kFlushedSubnormal,
  kNanFromFinite,
  kCancellation,
  kWrongSign,
  kSmallAngle,
  kCrossSelf,
  kAsymmetry,
  kLerpEqual,
  kLerpEnd,
  kAxisNormalize,
  kSelfAngle,
  kCosineRange,
  // The rest came with suite 2.
  kSubnormalStep,
  kLostZero,
  kWildAnswer,
  kTrueOfNan,
  kNearSingular,
  kAssumesUnit,
  kIdentityMoves,
  kBoxTooSmall,
};

// The names never change. They are in the order of the enumerators.
std::span<const std::string_view> hazard_names();
std::string_view name_of(Hazard hazard);
std::string_view meaning_of(Hazard hazard);

// Throws an Error that suggests the nearest name.
Hazard hazard_named(std::string_view name);

// Whether a change that only moves roundings can make a few cases of it come or go.
bool comes_by_chance(Hazard hazard);

// The hazard that the same inputs would show with a still worse answer, or else itself.
Hazard graver_form_of(Hazard hazard);

// Those that one answer shows.
std::vector<Hazard> hazards_in(const Request& request, const Values& actual,
                               const Expectation& expectation, int suite = kLatestSuite);

}  // namespace truevec::conformance
