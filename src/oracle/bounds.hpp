// Interval arithmetic at any precision, on numbers that are known to be positive.
#pragma once

#include "oracle/number.hpp"

namespace truevec::oracle {

// From low 2^exponent to high 2^exponent.
struct Bounds {
  [[nodiscard]] bool is_positive() const { return low.sign() > 0; }
  [[nodiscard]] Number lower_end() const { return {false, low, exponent}; }
  [[nodiscard]] Number upper_end() const { return {false, high, exponent}; }

  // Both ends are less in size than 2 to this power.
  [[nodiscard]] int ceiling_exponent() const;

  // If this is positive, the bounds leave out zero, and their width is less than 2 to minus this of
  // either end.
  [[nodiscard]] int good_bits() const;

  Integer low, high;
  int exponent = 0;
};

Bounds negated(const Bounds& a);

// The operands are positive. Each result is rounded outwards, to about `precision` bits. Only a
// difference, a sine or a cosine can reach below zero.
Bounds trimmed(const Bounds& a, int precision);
Bounds bound_sum(const Bounds& a, const Bounds& b, int precision);
Bounds bound_difference(const Bounds& a, const Bounds& b, int precision);
Bounds bound_product(const Bounds& a, const Bounds& b, int precision);
Bounds bound_quotient(const Bounds& a, const Bounds& b, int precision);
Bounds bound_root(const Bounds& a, int precision);
Bounds bound_arctangent(const Bounds& a, int precision);
Bounds bound_sine(const Bounds& a, int precision);
Bounds bound_cosine(const Bounds& a, int precision);

}  // namespace truevec::oracle
