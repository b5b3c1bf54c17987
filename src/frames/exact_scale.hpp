// A frame's scale as exact numbers.
#pragma once

#include <cmath>

#include <truevec/frame.hpp>

#include "exact/fixed.hpp"

namespace truevec::exact {

// A scale is within [2^-149, 2^128] and its odd parts are below 2^64, so its exponent is within
// this.
inline constexpr int kWidestScaleExponent = 149 + 64;

inline auto lift_integer(std::uint64_t value) {
  return Fixed<32, 64>(static_cast<double>(value >> 32) * 0x1p32) +
         Fixed<0, 32>(static_cast<Digit>(value));
}

inline auto numerator_of(const Scale& scale) {
  using Power = Fixed<-kWidestScaleExponent, kWidestScaleExponent + 1>;
  return lift_integer(scale.odd_numerator()) * Power(std::ldexp(1.0, scale.exponent()));
}

inline auto denominator_of(const Scale& scale) { return lift_integer(scale.odd_denominator()); }

}  // namespace truevec::exact
