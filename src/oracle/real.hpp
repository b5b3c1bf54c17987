// The oracle's answers: enough of a real number to round it correctly in any direction.
#pragma once

#include <cstdint>

namespace truevec::oracle {

enum class Kind { kFinite, kInfinite, kNan };

enum class Rounding { kNearest, kDown, kUp };

// ±(leading + f) 2^exponent with 0 <= f < 1, where `leading` is zero or has its top bit set.
struct Real {
  Kind kind = Kind::kFinite;
  bool negative = false;
  std::uint64_t leading = 0;
  int exponent = 0;
  bool has_more = false;  // Whether f > 0.

  // To float or double, with integer arithmetic alone. A NaN is the canonical one.
  template <class Float>
  [[nodiscard]] Float rounded(Rounding rounding = Rounding::kNearest) const;

  // The exponent of the spacing of floats or doubles at this number.
  template <class Float>
  [[nodiscard]] int ulp_exponent() const;

  // (this - value) / 2^unit_exponent, good to 2^-63 of this. For measuring errors.
  [[nodiscard]] double excess_over(double value, int unit_exponent = 0) const;
};

}  // namespace truevec::oracle
