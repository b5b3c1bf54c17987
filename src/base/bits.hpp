// Floats as bit patterns, which no floating-point mode can affect.
#pragma once

#include <bit>
#include <cfloat>
#include <concepts>
#include <cstdint>
#include <limits>
#include <type_traits>

static_assert(std::numeric_limits<float>::is_iec559 && std::numeric_limits<double>::is_iec559,
              "truevec needs IEEE 754 binary32 and binary64");
static_assert(FLT_EVAL_METHOD == 0,
              "truevec cannot round correctly with x87 arithmetic: use -msse2 -mfpmath=sse");
#if defined(__FAST_MATH__) || (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#error "truevec's own sources need IEEE 754 semantics: compile them with -fno-fast-math"
#endif

namespace truevec {

template <class Float>
using BitsOf = std::conditional_t<sizeof(Float) == 4, std::uint32_t, std::uint64_t>;

template <class Float>
constexpr BitsOf<Float> bits_of(Float value) {
  return std::bit_cast<BitsOf<Float>>(value);
}

// The library uses these in place of the standard ones. Those are inline, so in an unoptimised
// build the linker may pick the caller's copies, which -ffast-math has turned into constants.

template <class Float>
constexpr bool has_sign(Float value) {
  return bits_of(value) >> (8 * sizeof(Float) - 1) != 0;
}

template <class Float>
constexpr bool is_finite(Float value) {
  return bits_of(value) << 1 < bits_of(std::numeric_limits<Float>::infinity()) << 1;
}

template <class Float>
constexpr bool is_nan(Float value) {
  return bits_of(value) << 1 > bits_of(std::numeric_limits<Float>::infinity()) << 1;
}

// CPUs disagree on the sign and payload of a NaN, so every NaN result is replaced by this one.
template <class Float>
inline constexpr auto kCanonicalNan = std::bit_cast<Float>(
    static_cast<BitsOf<Float>>(sizeof(Float) == 4 ? 0x7fc00000 : 0x7ff8ULL << 48));

template <std::floating_point Float>
constexpr Float canonical(Float value) {
  return is_nan(value) ? kCanonicalNan<Float> : value;
}

constexpr double power_of_two(int exponent) {
  return std::bit_cast<double>(static_cast<std::uint64_t>(exponent + 1023) << 52);
}

}  // namespace truevec
