// The last step of a formula, which is the only one that can leave the exact numbers.
#pragma once

#include <truevec/oracle/real.hpp>

#include "oracle/number.hpp"

namespace truevec::oracle {

inline constexpr Real kNotANumber(Digits{.kind = Kind::kNan});

Real to_real(const Number& a);

// a / b
Real quotient(const Number& a, const Number& b);

// sqrt(a), for a that is not negative.
Real root(const Number& a);

// a / sqrt(b), for b that is not negative.
Real over_root(const Number& a, const Number& b);

// sqrt(a) / b, for a that is not negative.
Real root_over(const Number& a, const Number& b);

// x s / |s|
Real times_sign(const Real& x, const Number& s);

// Undefined unless a is finite.
Sign sign_of(const Number& a);

// arccos(a / sqrt(b)), for a^2 <= b.
Real arccos_over_root(const Number& a, const Number& b);

}  // namespace truevec::oracle
