// x k in each lane, where x is moderate or not finite. spec/frames.md has the arguments.

// Each way of multiplying gives a double that rounds to the result.
template <class Out, class In>
class Multiplier {
 public:
  explicit Multiplier(const Factor& k)
      : high_(k.high),
        low_(k.low),
        numerator_(k.small_numerator),
        denominator_(k.small_denominator) {}

  // For any k. It clears `is_certain` if the rounding test fails.
  [[nodiscard]] Lanes estimated(const Lanes& x, bool& is_certain) const {
    const Enclosure<Lanes> ends = ends_of(x);
    const Lanes one = rounded(ends.one_end), other = rounded(ends.other_end);
    is_certain &= hn::AllFalse(DoubleTag(), hn::Lt(Lanes(0.0).raw, abs(one - other).raw));
    return unless_special(x, one);
  }

  // For a small ratio. It settles ties too, which are common in real data.
  [[nodiscard]] Lanes nearest(const Lanes& x) const {
    if constexpr (kToFloat && kFromFloat) {
      return times_small_ratio(x, numerator_, denominator_);
    } else if constexpr (kToFloat) {
      // Rounding changes only at numbers of 25 bits, and none is between x k and `near`.
      const Lanes near = leading_half(x * high_), excess = excess_over(near, x);
      const Lanes nudge(hn::CopySignToAbs(Lanes(0x1p-40).raw, excess.raw));
      const Lanes beside = plus_product(near, abs(near), nudge);
      return unless_special(
          x, Lanes(hn::IfThenElse(hn::Eq(excess.raw, Lanes(0.0).raw), near.raw, beside.raw)));
    } else {
      // The ends differ only at a tie, and then their mean is that tie. No float has one.
      const auto [one, other] = ends_of(x);
      return unless_special(x, kFromFloat ? one : (one + other) * Lanes(0.5));
    }
  }

  // For a small ratio. It rounds up where `way` is 1, and down where it is -1.
  [[nodiscard]] Lanes directed(const Lanes& x, const Lanes& way) const {
    using Limits = std::numeric_limits<Out>;
    const Lanes size = abs(x), away(hn::Xor(way.raw, hn::Xor(x.raw, size.raw)));
    const Lanes neighbour =
        kToFloat ? rounded(Lanes(hn::Min((size * high_).raw, Lanes(Limits::max()).raw)))
                 : ends_of(size).one_end;
    // From 5/8 to 5/4 of the gap to the next number, on either side.
    Lanes gap = neighbour * Lanes(0.625 * Limits::epsilon());
    if constexpr (kToFloat) gap = Lanes(hn::Max(gap.raw, Lanes(Limits::denorm_min()).raw));
    const Lanes result = select_less(Lanes(0.0), excess_over(neighbour, size) * away,
                                     plus_product(neighbour, gap, away), neighbour);
    return unless_special(x, Lanes(hn::CopySignToAbs(result.raw, x.raw)));
  }

 private:
  static constexpr bool kToFloat = std::is_same_v<Out, float>,
                        kFromFloat = std::is_same_v<In, float>;

  static Lanes rounded(const Lanes& a) { return widened(narrowed<Out>(a)); }

  // A zero, an infinity or NaN is its own product, and no other size fails to grow when doubled.
  static Lanes unless_special(const Lanes& x, const Lanes& product) {
    return select_less(abs(x), abs(x) + abs(x), product, x);
  }

  [[nodiscard]] Enclosure<Lanes> ends_of(const Lanes& x) const {
    return kToFloat ? RescaleToFloat::estimate(x, Lanes(0.0), Lanes(kNoOffset), high_, low_)
                    : TimesFactor::estimate(x, high_, low_);
  }

  // Has the sign of x k - a. For a float result `a` has at most 26 bits, so a d is exact.
  [[nodiscard]] Lanes excess_over(const Lanes& a, const Lanes& x) const {
    return kToFloat ? product_residual(x, numerator_, a * denominator_)
                    : compare_products(x, numerator_, a, denominator_);
  }

  Lanes high_, low_, numerator_, denominator_;
};
