// Short signed integers, as polynomials in 2^26. A limb has room for sums of products of limbs, so
// the arithmetic needs no branch and carries only when asked to.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace truevec::sums {

inline constexpr int kLimbBits = 26;
inline constexpr std::int64_t kLimbBase = std::int64_t{1} << kLimbBits;

template <std::size_t Count>
struct Limbs {
  // Limbs 2i and 2i + 1 as one number.
  [[nodiscard]] std::int64_t pair(std::size_t i) const {
    return at[2 * i] + (2 * i + 1 < Count ? at[2 * i + 1] * kLimbBase : 0);
  }

  std::array<std::int64_t, Count> at{};
};

// value 2^shift, for a shift of at most kLimbBits.
template <std::size_t Count>
Limbs<Count> limbs_of(std::int64_t value, int shift) {
  Limbs<Count> result;
  result.at[0] = (value << shift) & (kLimbBase - 1);
  value >>= kLimbBits - shift;
  for (std::size_t i = 1; i + 1 < Count; ++i, value >>= kLimbBits)
    result.at[i] = value & (kLimbBase - 1);
  result.at.back() = value;
  return result;
}

template <std::size_t Count>
Limbs<Count> operator+(Limbs<Count> a, const Limbs<Count>& b) {
  for (std::size_t i = 0; i < Count; ++i) a.at[i] += b.at[i];
  return a;
}

template <std::size_t Count>
Limbs<Count> operator-(Limbs<Count> a, const Limbs<Count>& b) {
  for (std::size_t i = 0; i < Count; ++i) a.at[i] -= b.at[i];
  return a;
}

template <std::size_t CountA, std::size_t CountB>
Limbs<CountA + CountB - 1> operator*(const Limbs<CountA>& a, const Limbs<CountB>& b) {
  Limbs<CountA + CountB - 1> result;
  for (std::size_t i = 0; i < CountA; ++i) {
    for (std::size_t j = 0; j < CountB; ++j) result.at[i + j] += a.at[i] * b.at[j];
  }
  return result;
}

// The same number with limbs in [0, 2^26), but for a new top one that has the sign.
template <std::size_t Count>
Limbs<Count + 1> carried(const Limbs<Count>& a) {
  Limbs<Count + 1> result;
  std::int64_t carry = 0;
  for (std::size_t i = 0; i < Count; ++i) {
    carry += a.at[i];
    result.at[i] = carry & (kLimbBase - 1);
    carry >>= kLimbBits;
  }
  result.at.back() = carry;
  return result;
}

}  // namespace truevec::sums
