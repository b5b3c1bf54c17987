// The last steps of to_real.hpp, for formulas whose numbers are Reals all along.
#pragma once

#include <truevec/oracle/real.hpp>

#include "oracle/to_real.hpp"

namespace truevec::oracle {

// In these two, T is Real or Number.
template <class T>
Real with_sign_of(const Real& x, const T& s) {
  if (!s.is_finite() || s.is_zero()) return kNotANumber;
  return s.has_sign_bit() ? -x : x;
}

template <class T>
Sign sign_of_either(const T& a) {
  if (!a.is_finite()) return Sign::undefined;
  if (a.is_zero()) return Sign::zero;
  return a.has_sign_bit() ? Sign::negative : Sign::positive;
}

inline Real to_real(const Real& a) { return a; }
inline Real quotient(const Real& a, const Real& b) { return a / b; }
inline Real root(const Real& a) { return sqrt(a); }
inline Real over_root(const Real& a, const Real& b) { return a / sqrt(b); }
inline Real root_over(const Real& a, const Real& b) { return sqrt(a) / b; }
inline Real times_sign(const Real& x, const Real& s) { return with_sign_of(x, s); }
inline Sign sign_of(const Real& a) { return sign_of_either(a); }
Real arccos_over_root(const Real& a, const Real& b);

}  // namespace truevec::oracle
