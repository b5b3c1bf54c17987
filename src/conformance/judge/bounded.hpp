// Forward error analysis of binary32 formulas, by running them. spec/profiles.md derives each rule.
#pragma once

#include <initializer_list>

namespace truevec::conformance {

// An exact value, and how far from it a binary32 evaluation can be, whether or not it fuses.
struct Bounded {
  double value = 0;
  double error = 0;
  bool in_domain = true;  // False once the formula may overflow, underflow or divide by zero.
};

Bounded input(float value);

Bounded operator-(const Bounded& a);
Bounded abs(const Bounded& a);
Bounded operator+(const Bounded& a, const Bounded& b);
Bounded operator-(const Bounded& a, const Bounded& b);
Bounded operator*(const Bounded& a, const Bounded& b);
Bounded operator/(const Bounded& a, const Bounded& b);
Bounded sqrt(const Bounded& a);

// For formulas with one exact value: the largest error, in the domain only if all of them are.
Bounded worst_of(std::initializer_list<Bounded> formulas);

}  // namespace truevec::conformance
