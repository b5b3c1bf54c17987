// The fast paths of frame conversions, one component at a time. Include after stages.inl.
//
// The exact factor k lies in [2^-554, 2^554]. `high` is the double nearest to it, and `low` the
// double nearest to k - high. Every other input is zero or within [2^-200, 2^200], as all floats
// are, so nothing overflows and no residual underflows.

// x n / d for a float x, where n and d have at most 26 significant bits. It needs no rounding test.
// The product is exact. If the quotient is not a midpoint m between floats, then x n and m d differ
// by at least 2^-51 of themselves, so the division cannot round it to m or past m.
template <class Num>
Num times_small_ratio(const Num& x, const Num& numerator, const Num& denominator) {
  return x * numerator / denominator;
}

// A double, and the sum of the sizes of all that was rounded away to get it.
template <class Num>
struct Tracked {
  Num value, lost;
};

template <class Num>
Tracked<Num> operator+(const Tracked<Num>& a, const Tracked<Num>& b) {
  const Num sum = a.value + b.value;
  return {sum, b.lost + (a.lost + abs(sum_residual(a.value, b.value, sum)))};
}

template <class Num>
Tracked<Num> operator*(const Tracked<Num>& a, const Tracked<Num>& b) {
  const Num product = a.value * b.value;
  return {product, b.lost + (a.lost + abs(product_residual(a.value, b.value, product)))};
}

// NaN if anything was lost, and if an infinity or NaN made the residuals meaningless.
template <class Num>
Num value_if_exact(const Tracked<Num>& a) {
  return select_less(a.lost, Num(kAboveZero), a.value, Num(kNotKnown));
}

// (x - before) k, and whether it is exact. A zero is, whatever k is.
template <class Num>
Tracked<Num> track_rescaled(const Num& x, const Num& before, const Num& high, const Num& low) {
  const Tracked<Num> offset = Tracked<Num>{x, Num(0)} + Tracked<Num>{-before, Num(0)};
  return offset * Tracked<Num>{high, select_less(Num(0), abs(offset.value), abs(low), Num(0))};
}

// (x - before) k + after, for a float result. With before = +0 and after = -0 it is x k.
struct RescaleToFloat {
  // Budget 5u: the difference, `high`, the product, the sum and an end.
  template <class Num>
  static Enclosure<Num> estimate(const Num& x, const Num& before, const Num& after, const Num& high,
                                 const Num& /*low*/) {
    const Num product = (x - before) * high;
    return enclose(product + after, abs(product) + abs(after), kMargin);
  }
  template <class Num>
  static Enclosure<Num> recheck(const Num& x, const Num& before, const Num& after, const Num& high,
                                const Num& low) {
    const Num sum =
        value_if_exact(track_rescaled(x, before, high, low) + Tracked<Num>{after, Num(0)});
    return {sum, sum};
  }
};

inline constexpr double kDoubleWordMargin = 0x1p-100;

// The same for a double result. There is nothing wider to compute in, so each end is the rounding
// of a double-word number on one side of the exact value. If they are equal, that is the result.
struct RescaleToDouble {
  // Budget 17u^2 of the magnitude, against a margin of 64u^2: one each for `low`, the product of
  // the two tails that is left out, and the two small products; 2, 3, 4 and 4 for the sums of
  // tails.
  template <class Num>
  static Enclosure<Num> estimate(const Num& x, const Num& before, const Num& after, const Num& high,
                                 const Num& low) {
    const Num offset = x - before, product = offset * high, sum = product + after;
    const Num small_products = offset * low + sum_residual(x, -before, offset) * high;
    const Num tail = (small_products + product_residual(offset, high, product)) +
                     sum_residual(product, after, sum);
    const Num bound = (abs(product) + abs(after)) * Num(kDoubleWordMargin);
    // Subtracting keeps the sign of a zero sum, and then the ends differ if it is negative.
    return {sum - (bound - tail), sum + (tail + bound)};
  }
  // If the product is exact, the sum is the one rounding.
  template <class Num>
  static Enclosure<Num> recheck(const Num& x, const Num& before, const Num& after, const Num& high,
                                const Num& low) {
    const Num sum = value_if_exact(track_rescaled(x, before, high, low)) + after;
    return {sum, sum};
  }
};

// x k for a double result and an x without a sign: the same, without the sums.
struct TimesFactor {
  // Budget 7u^2: one each for `low` and its product, 2 for their sum with the residual, and an end.
  template <class Num>
  static Enclosure<Num> estimate(const Num& x, const Num& high, const Num& low) {
    const Num product = x * high;
    const Num tail = plus_product(product_residual(x, high, product), x, low);
    const Num size = abs(product), margin(kDoubleWordMargin);
    return {product + minus_product(tail, size, margin),
            product + plus_product(tail, size, margin)};
  }
};

// Has the sign of a b - c d. Rounding is monotonic, so the residuals matter only if the products
// round alike.
template <class Num>
Num compare_products(const Num& a, const Num& b, const Num& c, const Num& d) {
  const Num left = a * b, right = c * d, gap = left - right;
  return select_less(Num(0), abs(gap), gap,
                     product_residual(a, b, left) - product_residual(c, d, right));
}

// (a + b + c + d) / 2 for a double result, if the residuals of the three sums add up exactly.
struct HalfSum {
  template <class Num>
  static Num value(const Num& a, const Num& b, const Num& c, const Num& d) {
    const Num left = a + b, right = c + d, sum = left + right;
    const auto residual = [](const Num& x, const Num& y, const Num& rounded) {
      return Tracked<Num>{sum_residual(x, y, rounded), Num(0)};
    };
    const Num tail =
        value_if_exact((residual(a, b, left) + residual(c, d, right)) + residual(left, right, sum));
    // Subtracting keeps the sign of a zero sum.
    return (sum - (Num(0) - tail)) * Num(0.5);
  }
};

// (a + b + c + d) / sqrt(n) for a float result, where `inverse_root` is nearest to 1 / sqrt(n).
// A term that is not there is -0.
struct SumOverRoot {
  // Budget 5u: two levels of sums, an end, `inverse_root` and the product.
  template <class Num>
  static Enclosure<Num> estimate(const Num& a, const Num& b, const Num& c, const Num& d,
                                 const Num& inverse_root) {
    return enclose((a + b) + (c + d), (abs(a) + abs(b)) + (abs(c) + abs(d)), kMargin) *
           inverse_root;
  }
};
