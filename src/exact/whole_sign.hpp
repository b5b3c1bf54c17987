// The sign of a homogeneous polynomial, in integers. Scaling all its inputs alike keeps that sign,
// so no number needs an exponent, which makes this several times as quick as settle.hpp.
#pragma once

#include <optional>

#include "base/bits.hpp"
#include "formula/leaves.hpp"

namespace truevec::exact {

// Every number is a multiple of 2 to this power, which is at most 64. It only reads bits.
template <class Float, std::size_t Count>
int grid_of(const std::array<Float, Count>& numbers) {
  using Format = std::numeric_limits<Float>;
  constexpr int kFraction = Format::digits - 1, kBias = Format::max_exponent - 1 + kFraction;
  int lowest = 64 + kBias;
  for (const Float number : numbers) {
    const BitsOf<Float> size = bits_of(number) << 1 >> 1;
    const int bit = static_cast<int>(size >> kFraction) +
                    std::countr_zero(size | BitsOf<Float>{1} << kFraction);
    lowest = std::min(lowest, size == 0 ? lowest : bit);
  }
  return lowest - kBias;
}

// The least power of two that exceeds a number's size, or 1025 if that is not finite.
inline int exponent_above(double number) {
  return static_cast<int>(bits_of(number) << 1 >> 53) - 1022;
}

inline constexpr int kWholeDigitBits = 23, kMostDigitsOfInput = 8;

// No column of a product overflows. A leaf is up to two inputs, and the shorter factor has at most
// half of the digits.
constexpr bool fits_whole_digits(const formula::Growth& growth) {
  return growth.terms * (1 << growth.degree) * growth.degree * kMostDigitsOfInput / 2 <=
         1 << (62 - 2 * kWholeDigitBits);
}

// For inputs that are multiples of 2^grid. Empty if one is not finite, or if they are tiny or too
// far apart in size. It assumes the default floating-point state.
std::optional<int> whole_sign(const formula::Tape& tape, const double* inputs, int grid);

}  // namespace truevec::exact
