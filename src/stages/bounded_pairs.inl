// The estimate for doubles. `high` is the formula in plain doubles, and `low` gathers its errors to
// first order. After k roundings, their sum is within 16 (k u)^2 of the magnitude.

template <class Num>
struct SizedPair {
  Num high, low, magnitude;
};

template <class Num>
struct BoundedPairs {
  static constexpr bool kFuses = false;
  static constexpr int kMostCancellation = formula::kMostCancellation * formula::kMoreInPairs;
  using Value = SizedPair<Num>;

  // A sum with -0 costs nothing.
  static Value exactly(const Num& number) { return {number, Num(-0.0), abs(number)}; }

  template <Rule R>
  static Value step(const Value& a, const Value& b) {
    if constexpr (is_sum(R.op)) {
      const Value other = R.op == Op::kAdd ? b : negated<R.b>(b);
      const Num high = a.high + other.high;
      return sized<R>(high, sum_residual(a.high, other.high, high) + (a.low + other.low),
                      a.magnitude + b.magnitude);
    } else if constexpr (R.op == Op::kNegate) {
      return negated<R.a>(a);
    } else if constexpr (R.op == Op::kAbs) {
      const Num sum = a.high + a.low, zero(0);
      return {select_less(sum, zero, -a.high, a.high + zero), select_less(sum, zero, -a.low, a.low),
              a.magnitude};
    } else if constexpr (R.op == Op::kMultiply) {
      return product<R, R.b.exact>(a, b);
    } else if constexpr (R.op == Op::kDivide) {
      return product<R, false>(a, inverse<R.b>(b));
    } else {
      const Num operand = well_conditioned<R.a, kMostCancellation>(a.high, a.magnitude);
      if constexpr (R.op == Op::kOneIfZero)
        return sized<R>(one_if_zero<R.a>(operand), a.low, operand);
      const Num high = sqrt(operand);
      return {high, (remainder_of(operand, high, high) + a.low) * (Num(1) / high * Num(0.5)), high};
    }
  }

 private:
  template <Rule R>
  static Value sized(const Num& high, const Num& low, const Num& magnitude) {
    return {high, low, magnitude_of<R.result>(high, magnitude)};
  }

  template <formula::Traits Is>
  static Value negated(const Value& a) {
    return {-a.high, Is.exact ? a.low : -a.low, a.magnitude};
  }

  template <Rule R, bool SecondIsExact>
  static Value product(const Value& a, const Value& b) {
    const Num high = a.high * b.high;
    Num low = R.rounds ? product_residual(a.high, b.high, high) : Num(-0.0);
    if constexpr (!SecondIsExact) low = plus_product(low, a.high, b.low);
    if constexpr (!R.a.exact) low = plus_product(low, a.low, b.high);
    return sized<R>(high, low, a.magnitude * b.magnitude);
  }

  template <formula::Traits Is>
  static Value inverse(const Value& a) {
    const Num operand = well_conditioned<Is, kMostCancellation>(a.high, a.magnitude),
              high = Num(1) / operand;
    const Num low = minus_product(remainder_of(Num(1), high, operand), high, a.low) * high;
    return {high, low, Is.never_negative ? high : abs(high)};
  }
};

// A bound of this much refuses a zero, and is lost beside any other.
inline constexpr double kAgainstZeroPair = 0x1p-1020;

template <class F, class Num, std::size_t Count>
auto bounded_pairs(const std::array<Num, Count>& inputs) {
  static_assert(F::kIsAlgebraic, "an angle has stages of its own, in tuned/");
  // With Dekker's product, a compact form's straight-line code would be too long.
  const auto values = [&] {
    if constexpr (Fusing<Num>) {
      return walk<F, BoundedPairs<Num>>(inputs);
    } else {
      return walk_again<F, BoundedPairs<Num>>(inputs);
    }
  }();
  return each_output<F>([&](auto at) {
    constexpr formula::Facts kFacts = F::kFacts[at];
    static_assert(kFacts.roundings <= formula::kMostRoundings);
    constexpr double kCount = kFacts.roundings + 1, kOwnMargin = 16 * kCount * kCount * 0x1p-106;
    const auto [high, low, magnitude] = values[at];
    const Num bound = magnitude * Num(kOwnMargin);
    return Pair<Num>{
        high, low,
        kFacts.doubtful_zero && !F::kIsPredicate ? bound + Num(kAgainstZeroPair) : bound};
  });
}
