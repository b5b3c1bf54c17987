#include "conformance/judge/hazards.hpp"

#include <array>

#include "conformance/text/names.hpp"

namespace truevec::conformance {
namespace {

constexpr auto kHazardNames = std::to_array<std::string_view>(
    {"overflow",       "underflow",      "flushed-subnormal", "nan-from-finite", "cancellation",
     "wrong-sign",     "small-angle",    "cross-self",        "asymmetry",       "lerp-equal",
     "lerp-end",       "axis-normalize", "self-angle",        "cosine-range",    "subnormal-step",
     "lost-zero",      "wild-answer",    "true-of-nan",       "near-singular",   "assumes-unit",
     "identity-moves", "box-too-small"});

constexpr std::array<std::string_view, kHazardNames.size()> kMeanings{
    "overflow on the way to a result that is in range",
    "underflow on the way to a result that is in range",
    "a subnormal result is flushed to zero",
    "NaN from finite input",
    "cancellation leaves no correct digit",
    "cancellation leaves the wrong sign",
    "a small angle is lost",
    "a vector crossed with itself is not zero",
    "swapping the arguments changes more than the sign",
    "blending a point with itself moves it",
    "lerp misses its end point",
    "an axis vector does not normalize to 1",
    "the angle of a vector with itself is not zero",
    "a cosine is outside [-1, 1]",
    "a square or product is subnormal on the way, and loses digits",
    "the answer is not zero where exactly zero is due",
    "a zero vector gets a wild but finite answer",
    "a predicate is true of NaN",
    "a nearly degenerate input gets no correct digit",
    "a quaternion that has drifted from unit length spoils the result",
    "the identity rotation or matrix does not give the exact result",
    "a transformed box misses part of the exact one"};

}  // namespace

std::span<const std::string_view> hazard_names() { return kHazardNames; }

std::string_view name_of(Hazard hazard) {
  return kHazardNames.at(static_cast<std::size_t>(hazard));
}

std::string_view meaning_of(Hazard hazard) {
  return kMeanings.at(static_cast<std::size_t>(hazard));
}

Hazard hazard_named(std::string_view name) {
  return static_cast<Hazard>(index_of_name("hazard", name, kHazardNames));
}

Hazard graver_form_of(Hazard hazard) {
  using enum Hazard;
  if (hazard == kSubnormalStep) return kUnderflow;
  if (hazard == kCancellation) return kWrongSign;
  return hazard == kNearSingular || hazard == kLostZero ? kNanFromFinite : hazard;
}

bool comes_by_chance(Hazard hazard) {
  using enum Hazard;
  return hazard != kFlushedSubnormal && hazard != kWildAnswer && hazard != kTrueOfNan;
}

}  // namespace truevec::conformance
