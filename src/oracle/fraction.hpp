// Exact fractions. They are not kept in lowest terms, which would cost more than it saves.
#pragma once

#include <optional>

#include "oracle/bounds.hpp"
#include "oracle/number.hpp"

namespace truevec::oracle {

// The top is finite, and the bottom is odd and positive.
struct Fraction {
  Number top;
  Integer bottom = 1;
};

// Each gives nothing if the result would be so long that a formula is the cheaper way to hold it.
// No operand is zero.
std::optional<Fraction> short_sum(const Fraction& a, const Fraction& b);
std::optional<Fraction> short_product(const Fraction& a, const Fraction& b);

Fraction reciprocal(const Fraction& a);

// Of |a|, if that is a square.
std::optional<Fraction> rational_root(const Fraction& a);

// Of |a|.
Bounds bound_fraction(const Fraction& a, int precision);

}  // namespace truevec::oracle
