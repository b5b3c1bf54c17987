// Floats as bit patterns, which no floating-point mode can affect.
#pragma once

#include <bit>
#include <cfloat>
#include <cstdint>
#include <limits>

static_assert(std::numeric_limits<float>::is_iec559 && std::numeric_limits<double>::is_iec559,
              "truevec needs IEEE 754 binary32 and binary64");
static_assert(FLT_EVAL_METHOD == 0,
              "truevec cannot round correctly with x87 arithmetic: use -msse2 -mfpmath=sse");
#if defined(__FAST_MATH__) || (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#error "truevec's own sources need IEEE 754 semantics: compile them with -fno-fast-math"
#endif

namespace truevec {

inline constexpr std::uint32_t kInfinityBits = 0x7f800000;
inline constexpr std::uint32_t kCanonicalNanBits = 0x7fc00000;

constexpr std::uint32_t bits_of(float value) { return std::bit_cast<std::uint32_t>(value); }

constexpr std::uint32_t magnitude_bits(float value) { return bits_of(value) & 0x7fffffff; }

constexpr bool is_finite(float value) { return magnitude_bits(value) < kInfinityBits; }

constexpr bool is_nan(float value) { return magnitude_bits(value) > kInfinityBits; }

// CPUs disagree on the sign and payload of a NaN, so every NaN result is replaced by this one.
constexpr float canonical(float value) {
  return is_nan(value) ? std::bit_cast<float>(kCanonicalNanBits) : value;
}

}  // namespace truevec
