// The exact value of a step, from those of its operands.
#pragma once

#include "exact/surds.hpp"
#include "formula/tape.hpp"

namespace truevec::exact {

// top / bottom, with a positive bottom. The top is zero unless the kind is ordinary.
struct Quotient {
  double kind = 0;
  Surds::Ref top = Surds::zero(), bottom = Surds::one();
};

Quotient lifted(Surds& surds, double number);
Quotient result_of(Surds& surds, formula::Op op, const Quotient& a, const Quotient& b);

template <class Float>
Float rounded(Arena& arena, Surds& surds, const Quotient& x);

}  // namespace truevec::exact
