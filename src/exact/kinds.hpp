// The kind of a number is the number itself if that is a zero, an infinity or NaN, and else its
// sign, 1 or -1. So arithmetic in doubles on kinds applies IEEE 754's rules for special values.
#pragma once

#include <cmath>
#include <limits>

#include "base/bits.hpp"
#include "formula/tape.hpp"

namespace truevec::exact {

inline bool is_ordinary(double kind) { return kind == 1 || kind == -1; }

inline double kind_of(double number) {
  if (number == 0 || !is_finite(number)) return number;
  return number < 0 ? -1 : 1;
}

// Only the digits can tell the kind of such a sum.
inline bool may_cancel(formula::Op op, double a, double b) {
  using formula::Op;
  return is_ordinary(a) &&
         (op == Op::kAdd ? a == -b : (op == Op::kSubtract || op == Op::kSlack) && a == b);
}

// Of any other step that has operands.
inline double kind_of(formula::Op op, double a, double b) {
  using formula::Op;
  switch (op) {
    case Op::kAdd:
      return kind_of(a + b);
    case Op::kSlack:
      return a == b ? 0 : kind_of(a - b);
    case Op::kSubtract:
      return kind_of(a - b);
    case Op::kNegate:
      return -a;
    case Op::kAbs:
      return std::abs(a);
    case Op::kMultiply:
      return a * b;
    case Op::kDivide:
      return a / b;
    case Op::kRoot:
      return std::sqrt(a);
    case Op::kOneIfZero:
      return a == 0 ? 1 : a;
    default:  // An angle.
      if (!is_finite(a + b) || (a == 0 && b == 0)) return std::numeric_limits<double>::quiet_NaN();
      return a == 0 && b > 0 ? 0 : 1;
  }
}

}  // namespace truevec::exact
