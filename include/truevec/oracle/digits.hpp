// The first 128 bits of a real number: enough to round it correctly in any direction.
// Only Rounding is part of the interface. The rest may change in any release.
#pragma once

#include <cstdint>

namespace truevec::oracle {

/// To nearest with ties to even, towards -infinity, or towards +infinity.
enum class Rounding { nearest, down, up };

enum class Kind { kFinite, kInfinite, kNan };

struct Digits {
  // As the members of Real.
  template <class Float>
  [[nodiscard]] Float rounded(Rounding rounding = Rounding::nearest) const;
  template <class Float>
  [[nodiscard]] double error_in_ulps(Float value) const;

  // The exponent of the spacing of floats or doubles at this number.
  template <class Float>
  [[nodiscard]] int ulp_exponent() const;

  // (this - value) / 2^unit_exponent, good to 2^-63 of this. For measuring errors.
  [[nodiscard]] double excess_over(double value, int unit_exponent = 0) const;

  // (this - other) / 2^unit_exponent for finite numbers, good to 2^-126 of the larger and 2^-51 of
  // itself. For steering a result to a rounding boundary of doubles.
  [[nodiscard]] double excess_over(const Digits& other, int unit_exponent) const;

  // ±(leading + f) 2^exponent with 0 <= f < 1, where `leading` is zero or has its top bit set.
  Kind kind = Kind::kFinite;
  bool negative = false;
  std::uint64_t leading = 0;
  int exponent = 0;
  bool has_more = false;       // Whether f > 0.
  std::uint64_t trailing = 0;  // floor(2^64 f)
};

}  // namespace truevec::oracle
