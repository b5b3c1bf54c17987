// Forward error analysis of formulas, by running them. spec/profiles.md derives each rule.
#pragma once

#include <cfloat>
#include <initializer_list>

#include "conformance/bounds/precise.hpp"

namespace truevec::conformance {

// A format that is analysed, and the finer Number in which that is done.
struct Binary32 {
  using Number = double;

  // 2^-24, raised to cover the roundings of this analysis itself, which are 2^29 times smaller.
  static constexpr Number kUnitRoundoff = 0x1p-24 * (1 + 0x1p-20);
  static constexpr Number kLeastNormal = FLT_MIN, kLargest = FLT_MAX;
};

struct Binary64 {
  using Number = Precise;

  // 2^-53, raised to cover those too, and the 2^-63 to which the judge measures an error.
  static constexpr double kUnitRoundoff = 0x1p-53 * (1 + 0x1p-9);
  static constexpr Number kLeastNormal = Precise::scaled(1, -1022);
  static constexpr Number kLargest = Precise::scaled(2 - 0x1p-52, 1023);
};

// An exact value, and how far from it an evaluation in the format can be, whether or not it fuses.
template <class Binary>
struct Bounded {
  using Number = typename Binary::Number;

  static Bounded input(Number number);

  // For formulas with one exact value: the largest error, in the domain only if all of them are.
  static Bounded worst_of(std::initializer_list<Bounded> formulas);

  Bounded operator-() const;
  Bounded operator+(const Bounded& b) const;
  Bounded operator-(const Bounded& b) const;
  Bounded operator*(const Bounded& b) const;
  Bounded operator/(const Bounded& b) const;
  [[nodiscard]] Bounded size() const;
  [[nodiscard]] Bounded root() const;

  Number value = 0;
  Number error = 0;
  bool in_domain = true;  // False once the formula may overflow, underflow or divide by zero.
};

}  // namespace truevec::conformance
