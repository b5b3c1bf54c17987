// Compares the gaps between two vectors with a tolerance, in their own format and in any rounding
// or flush mode.
#pragma once

#include <cmath>
#include <optional>

#include <truevec/vec3.hpp>

#include "base/bits.hpp"

namespace truevec::scalar {

// True if every |a - b| is at most the tolerance, and false if one is more. Ties and NaN may leave
// it open.
//
// Every rounding is monotonic, so a rounded gap that is not the tolerance is on the same side of it
// as the exact one. If an input is flushed, nothing rounds, and the gap is off by less than the
// spacing of the numbers from kLeast up.
template <class Float>
std::optional<bool> are_gaps_within(const Vec3<Float>& a, const Vec3<Float>& b, Float tolerance) {
  constexpr Float kLeast = 0x1p-100f;
  const Float x = std::abs(a.x - b.x), y = std::abs(a.y - b.y), z = std::abs(a.z - b.z);
  const Float most = tolerance < kLeast ? kLeast : tolerance;
  if (x > most || y > most || z > most) return false;
  if (!(x < most && y < most && z < most)) [[unlikely]]
    return std::nullopt;
  if (tolerance >= kLeast) [[likely]]
    return true;
  const bool same =
      bits_of(a.x) == bits_of(b.x) && bits_of(a.y) == bits_of(b.y) && bits_of(a.z) == bits_of(b.z);
  return same && !has_sign(tolerance) ? std::optional(true) : std::nullopt;
}

}  // namespace truevec::scalar
