// There is nothing wider than a double to compute in, so a result is carried as the sum of two.

// The exact value is within `bound` of high + low. The bound also covers the rounding of low +-
// bound.
template <class Num>
struct Pair {
  Num high, low, bound;
};

// Each end is already rounded to a double: that nearest to a number on its side of the exact value.
// If low and the bound are zeros, both ends keep the sign of a zero.
template <class Num>
Enclosure<Num> ends_of(const Pair<Num>& pair) {
  return {pair.high - (pair.bound - pair.low), pair.high - ((Num(0) - pair.bound) - pair.low)};
}

// a - b c, where that is a double: the remainder of a rounded quotient or root.
template <class Num>
Num remainder_of(const Num& a, const Num& b, const Num& c) {
  if constexpr (Fusing<Num>) {
    return minus_product(a, b, c);
  } else {
    const Num product = b * c;
    return (a - product) - product_residual(b, c, product);
  }
}
