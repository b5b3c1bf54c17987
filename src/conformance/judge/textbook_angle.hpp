// From the bound on a cosine to the bound on its angle. spec/profiles.md derives it.
#pragma once

#include <algorithm>
#include <cmath>

#include "conformance/catalogue/operation.hpp"
#include "conformance/judge/bounded.hpp"

namespace truevec::conformance::textbook {

// |a x b| and a . b, which are the exact sine and cosine times one factor.
template <class Number>
struct Turn {
  Number across, along;
};

inline Allowance angle_allowance(const Bounded<Binary32>& cosine, const Turn<double>& turn) {
  const double exact = std::atan2(turn.across, turn.along);
  constexpr double kArccosError = 0x1p-23;  // One unit in the last place, at most.
  const double least = std::acos(std::min(cosine.value + cosine.error, 1.0)) * (1 - kArccosError);
  const double most = std::acos(std::max(cosine.value - cosine.error, -1.0)) * (1 + kArccosError);
  // An interval that is clamped at 0 must hold 0, although `exact` is off by a few units of 2^-53.
  return {.below = exact * (1 + 0x1p-48) - least, .above = most - exact};
}

// A difference of two angles in doubles would be as wrong as what it bounds. So this takes the
// angle of each difference, from its sine and cosine.
inline Allowance angle_allowance(const Bounded<Binary64>& cosine, const Turn<Precise>& turn) {
  const Precise size = sqrt(turn.across * turn.across + turn.along * turn.along);
  const Precise sine = turn.across / size;
  const auto angle_to = [&](const Precise& other_cosine) {
    const Precise other_sine = sqrt((1 - other_cosine) * (1 + other_cosine));
    return std::atan2(static_cast<double>(abs(sine * other_cosine - cosine.value * other_sine)),
                      static_cast<double>(cosine.value * other_cosine + sine * other_sine));
  };
  const double exact = std::atan2(static_cast<double>(sine), static_cast<double>(cosine.value));
  const double down = angle_to(std::min<Precise>(cosine.value + cosine.error, 1));
  const double up = angle_to(std::max<Precise>(cosine.value - cosine.error, -1));
  constexpr double kArccosError = 2 * Binary64::kUnitRoundoff;
  constexpr double kOwnRoundings = 1 + 0x1p-48;
  return {.below = (down + (exact - down) * kArccosError) * kOwnRoundings,
          .above = (up + (exact + up) * kArccosError) * kOwnRoundings};
}

}  // namespace truevec::conformance::textbook
