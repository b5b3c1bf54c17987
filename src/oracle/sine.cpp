// The sine and cosine of a number of any size, from their series.
#include <array>

#include "oracle/enclosure.hpp"

namespace truevec::oracle {
namespace {

// x is `quarters` right angles, and whole turns, and a rest in [low, low + width], with low < 2.
struct Reduction {
  unsigned quarters;
  Integer low, width;
};

Reduction reduce_by_right_angles(const Number& x, int precision) {
  // A tiny angle takes thousands of bits, at which pi is slow.
  if (x < 1) return {0, whole_quotient(x, 1, precision).whole, 1};
  const int extra = top_bit(x) + 1;  // The bits of the count, which multiplies pi's error.
  const Interval right = right_angle(precision + extra);
  Integer count, rest;
  divide_qr(whole_quotient(x, 1, precision + extra).whole, right.high, count, rest);
  return {(count & 3).convert_to<unsigned>(), rest >> extra,
          ((count * (right.high - right.low) + 1) >> extra) + 2};
}

}  // namespace

// Term n is r^n / n!. For r < 2 it is short by less than 2 units, and so each series is within 2
// units of its sum once a term truncates to zero. Neither function is steeper than 1.
SineAndCosine enclose_sine_and_cosine(const Number& x, int precision) {
  const Reduction r = reduce_by_right_angles(x, precision);
  // The terms of exp(ix), by the power of i that they come with.
  std::array<Integer, 4> sums;
  unsigned n = 0;
  for (Integer term = Integer(1) << precision; !term.is_zero();) {
    sums[(r.quarters + n) % 4] += term;
    term = (term * r.low >> precision) / ++n;
  }
  Integer error = r.width;
  error += 2 * (n + 1);
  const Integer cosine = sums[0] - sums[2], sine = sums[1] - sums[3];
  return {{sine - error, sine + error}, {cosine - error, cosine + error}};
}

}  // namespace truevec::oracle
