// The digits of exact numbers, of their quotients, and of the roots of those.
#pragma once

#include <truevec/oracle/digits.hpp>

#include "oracle/number.hpp"

namespace truevec::oracle {

Digits to_digits(const Number& a);

// Whether its digits are all of it.
bool fits_digits(const Number& a);

// The 128 bits of a finite number.
Number to_number(const Digits& x);

// a / b
Digits digits_of_quotient(const Number& a, const Number& b);

// sqrt(a), for a that is not negative.
Digits digits_of_root(const Number& a);

// a / sqrt(b), for b that is not negative.
Digits digits_over_root(const Number& a, const Number& b);

// sqrt(a) / b, for a that is not negative.
Digits digits_of_root_over(const Number& a, const Number& b);

// arccos(a / sqrt(b)), for a^2 <= b.
Digits digits_of_arccos(const Number& a, const Number& b);

}  // namespace truevec::oracle
