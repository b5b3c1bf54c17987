// Numbers that are not quotients or their roots, by narrowing an interval until their leading bits
// are certain.
#pragma once

#include <truevec/oracle/digits.hpp>

#include "oracle/number.hpp"

namespace truevec::oracle {

// In units of 2^-precision.
struct Interval {
  Integer low, high;
};

// pi / 2
Interval right_angle(int precision);

// arccos(a / sqrt(b)), for finite numbers with a^2 <= b and b > 0.
Interval enclose_arccos(const Number& a, const Number& b, int precision);

// Of finite x that is not negative.
struct SineAndCosine {
  Interval sine, cosine;
};
SineAndCosine enclose_sine_and_cosine(const Number& x, int precision);

// Whether every number between the two has these bits.
inline bool have_same_bits(const Digits& a, const Digits& b) {
  return a.kind == b.kind && a.negative == b.negative && a.exponent == b.exponent &&
         a.leading == b.leading && a.trailing == b.trailing;
}

// The numbers strictly between two ends that have the same bits.
inline Digits just_past(Digits end) {
  end.has_more = end.leading != 0;
  return end;
}

}  // namespace truevec::oracle
