// The recheck for doubles, and a last look for floats: measured.inl on pairs of doubles. `high` is
// always the double nearest to high + low, and `bound` is a radius as there.

template <class Num>
struct MeasuredPairs {
  static constexpr bool kFuses = false;
  using Value = Pair<Num>;

  static Value exactly(const Num& number) { return {number, Num(-0.0), Num(-0.0)}; }

  template <Rule R>
  static Value step(const Value& a, const Value& b) {
    if constexpr (is_sum(R.op)) {
      return sum<R>(a, R.op == Op::kAdd ? b : Value{-b.high, -b.low, b.bound});
    } else if constexpr (R.op == Op::kNegate) {
      return {-a.high, -a.low, a.bound};
    } else if constexpr (R.op == Op::kAbs) {
      return {abs(a.high), select_less(a.high, Num(0), -a.low, a.low), a.bound};
    } else if constexpr (R.op == Op::kMultiply) {
      return product<R>(as_operand<R.a>(a), as_operand<R.b>(b));
    } else if constexpr (R.op == Op::kDivide) {
      return quotient(as_operand<R.a>(a), as_operand<R.b>(b));
    } else if constexpr (R.op == Op::kRoot) {
      return root(as_operand<R.a>(a));
    } else {
      return {one_if_zero<R.a>(a.high), a.low, as_operand<R.a>(a).bound};
    }
  }

 private:
  // 64 u^2. A quotient loses less than 20 u^2 and a root less than 10.
  static constexpr double kPairRoundoff = 0x1p-100;

  template <formula::Traits Is>
  static Value as_operand(const Value& a) {
    return {a.high, a.low, Is.exact ? a.bound : radius_if_signed(a.high, a.bound)};
  }

  static void add_to_low(Value& pair, const Num& term) {
    const Num low = pair.low + term;
    pair = {pair.high, low, pair.bound + abs(sum_residual(pair.low, term, low))};
  }

  static void add_to_low(Value& pair, const Num& left, const Num& right) {
    const Num product = left * right;
    pair.bound = pair.bound + abs(product_residual(left, right, product));
    add_to_low(pair, product);
  }

  static Value normalised(const Value& a) {
    const Num high = plus_keeping_zero(a.high, a.low);
    return {high, sum_residual(a.high, a.low, high), a.bound};
  }

  template <Rule R>
  static Value sum(const Value& a, const Value& b) {
    const Num high = a.high + b.high;
    Value result{high, sum_residual(a.high, b.high, high), a.bound + b.bound};
    if constexpr (!R.a.exact) add_to_low(result, a.low);
    if constexpr (!R.b.exact) add_to_low(result, b.low);
    return R.a.exact && R.b.exact ? result : normalised(result);
  }

  template <Rule R>
  static Value product(const Value& a, const Value& b) {
    Value result = exactly(a.high * b.high);
    Num& bound = result.bound;
    if constexpr (R.rounds) result.low = product_residual(a.high, b.high, result.high);
    if constexpr (!R.result.polynomial) bound = abs(result.high) * Num(kPairRoundoff);
    if constexpr (!R.b.exact)
      add_to_low(result, a.high, b.low), bound = plus_product(bound, abs(a.high), b.bound);
    if constexpr (!R.a.exact)
      add_to_low(result, a.low, b.high), bound = plus_product(bound, abs(b.high), a.bound);
    if constexpr (!R.a.exact && !R.b.exact)
      bound = plus_product(bound, abs(a.low) + a.bound, abs(b.low) + b.bound);
    return R.a.exact && R.b.exact ? result : normalised(result);
  }

  // What a pair has beyond one exact double.
  static Num excess_of(const Value& a) { return abs(a.low) + a.bound; }

  static Value quotient(const Value& a, const Value& b) {
    const Num high = a.high / b.high, remainder = remainder_of(a.high, high, b.high),
              inverse = Num(1) / b.high;
    const Num handed_on = abs(inverse + inverse) * plus_product(a.bound, abs(high), b.bound);
    return normalised({high, minus_product(remainder + a.low, high, b.low) * inverse,
                       unless_zero(abs(remainder) + excess_of(a) + excess_of(b),
                                   plus_product(handed_on, abs(high), Num(kPairRoundoff)))});
  }

  static Value root(const Value& a) {
    const Num high = sqrt(a.high), remainder = remainder_of(a.high, high, high),
              inverse = Num(1) / high;
    const Num lost = abs(remainder) + excess_of(a);
    return normalised(
        {high, unless_zero(lost, (remainder + a.low) * inverse * Num(0.5)),
         unless_zero(lost, plus_product(a.bound * inverse, high, Num(kPairRoundoff)))});
  }
};

template <class F, class Num, std::size_t Count>
auto measured_pairs(const std::array<Num, Count>& inputs) {
  static_assert(F::kIsAlgebraic, "an angle has stages of its own, in tuned/");
  const auto pairs = walk_again<F, MeasuredPairs<Num>>(inputs);
  return each_output<F>([&](auto at) {
    const auto [high, low, radius] = pairs[at];
    return Pair<Num>{high, low, bound_of(radius, low)};
  });
}

// For an interpreter. It assumes nothing of the operands, but that no product of them underflows
// if `StaysInRange`.
template <bool StaysInRange, class Num>
Pair<Num> any_step_in_pairs(Op op, const Pair<Num>& a, const Pair<Num>& b) {
  const auto as = [&]<Op Kind>(std::integral_constant<Op, Kind>) {
    constexpr formula::Traits kAny{.exact = false, .relative = false, .polynomial = StaysInRange};
    return MeasuredPairs<Num>::template step<Rule{Kind, true, kAny, kAny, kAny}>(a, b);
  };
  switch (op) {
#define TRUEVEC_CASE(kind) \
  case Op::kind:           \
    return as(std::integral_constant<Op, Op::kind>());
    TRUEVEC_CASE(kAdd)
    TRUEVEC_CASE(kNegate)
    TRUEVEC_CASE(kAbs)
    TRUEVEC_CASE(kMultiply)
    TRUEVEC_CASE(kDivide)
    TRUEVEC_CASE(kRoot)
    TRUEVEC_CASE(kOneIfZero)
#undef TRUEVEC_CASE
    default:
      return as(std::integral_constant<Op, Op::kSubtract>());
  }
}
