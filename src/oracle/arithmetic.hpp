// Arithmetic on Reals that the public header does not offer.
#pragma once

#include <truevec/oracle/real.hpp>

#include "oracle/number.hpp"

namespace truevec::oracle {

// Unlike to_real, it does not work out the digits of a long number.
Real real_of(const Number& a);

// Each is for finite x > 0.
Real arctangent(const Real& x);
Real sine(const Real& x);
Real cosine(const Real& x);

}  // namespace truevec::oracle
