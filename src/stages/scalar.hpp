// The stages on plain doubles.
#pragma once

#include <cmath>
#include <numbers>
#include <optional>
#include <utility>

#include "base/attributes.hpp"
#include "base/bits.hpp"
#include "stages/rules.hpp"

namespace truevec::scalar {

using std::abs;
using std::sqrt;  // Correctly rounded by IEEE 754, and one instruction.

inline auto negative(std::floating_point auto a) { return -a; }

inline double select_less(double a, double b, double if_less, double otherwise) {
  return a < b ? if_less : otherwise;
}

inline bool any_less(double a, double b) { return a < b; }

inline bool both(bool a, bool b) { return a && b; }
inline bool have_same_bits(auto a, auto b) { return bits_of(a) == bits_of(b); }
inline bool are_equal(auto a, auto b) { return a == b; }

#include "stages/rounding_test.inl"
#include "stages/stages.inl"

template <class Float>
std::optional<Float> round_if_certain(const Enclosure<double>& ends) {
  const auto one = static_cast<Float>(ends.one_end);
  return ends_agree(one, static_cast<Float>(ends.other_end)) ? std::optional(one) : std::nullopt;
}

inline std::optional<int> signum_if_certain(const Enclosure<double>& slack) {
  if (slack.one_end > 0 && slack.other_end > 0) return 1;
  if (slack.one_end < 0 && slack.other_end < 0) return -1;
  if (slack.one_end == 0 && slack.other_end == 0) return 0;
  return std::nullopt;
}

// Whether a slack is not negative.
inline std::optional<bool> sign_if_certain(const Enclosure<double>& slack) {
  if (slack.one_end >= 0 && slack.other_end >= 0) return true;
  if (slack.one_end < 0 && slack.other_end < 0) return false;
  return std::nullopt;
}

}  // namespace truevec::scalar
