// A float or double as an integer and an exponent, read from its bits in any floating-point mode.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

#include "base/bits.hpp"

namespace truevec::sums {

// That of the least subnormal. If it were inline, GCC would export it from a shared library.
template <class Float>
static constexpr int kLeastExponent =
    std::numeric_limits<Float>::min_exponent - std::numeric_limits<Float>::digits;

// significand 2^exponent
struct Decoded {
  std::int64_t significand;
  int exponent;
};

// An infinity or NaN gives some number just beyond the finite ones.
template <class Float>
Decoded decoded(Float value) {
  constexpr int kFractionBits = std::numeric_limits<Float>::digits - 1;
  const auto size = static_cast<std::int64_t>(bits_of(value) << 1 >> 1);
  const std::int64_t binade = std::max<std::int64_t>(size >> kFractionBits, 1) - 1;
  const std::int64_t sign = has_sign(value) ? -1 : 0;  // A branch on it would be mispredicted.
  return {((size - (binade << kFractionBits)) ^ sign) - sign,
          static_cast<int>(binade) + kLeastExponent<Float>};
}

}  // namespace truevec::sums
