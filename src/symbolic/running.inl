// The first stage of a user's formula: each value has a radius, which grows by the most that each
// step can round away. It needs to know nothing of the formula beforehand, since an overflow makes
// a radius infinite and an underflow is covered. spec/formulas.md derives these rules.
//
// The includer supplies `Num`, what stages/stages.inl asks of it, and `least` and `most`.

// For floats.
struct OneDouble {
  static constexpr double kLoss = 0x1p-53;

  static OneDouble of(const Num& number) { return {number}; }
  [[nodiscard]] OneDouble each(const OneDouble& b, auto function) const {
    return {function(high, b.high)};
  }

  [[nodiscard]] OneDouble plus(const OneDouble& b) const { return {high + b.high}; }
  [[nodiscard]] OneDouble times(const OneDouble& b) const { return {high * b.high}; }
  [[nodiscard]] OneDouble inverse() const { return {Num(1) / high}; }
  [[nodiscard]] OneDouble root() const { return {sqrt(high)}; }
  [[nodiscard]] OneDouble plain_plus(const OneDouble& b) const { return plus(b); }
  [[nodiscard]] OneDouble plain_times(const OneDouble& b) const { return times(b); }

  OneDouble measured_plus(const OneDouble& b, Num& lost) const {
    const Num sum = high + b.high;
    lost = abs(sum_residual(high, b.high, sum));
    return {sum};
  }

  // What the error of a sum scales with.
  [[nodiscard]] Num size_of_sum(const OneDouble& /*first*/) const { return abs(high); }
  [[nodiscard]] Num radius_of_plain_sum() const { return abs(high) * Num(kLoss); }

  [[nodiscard]] Enclosure<Num> ends(const Num& radius) const {
    const Num bound = bound_of(radius, high);
    return {high - bound, plus_keeping_zero(high, bound)};
  }

  Num high;
};

// For doubles. `low` is at most about u of `high`, and no step loses 16 u^2.
struct TwoDoubles {
  static constexpr double kLoss = 0x1p-100;

  static TwoDoubles of(const Num& number) { return {number, Num(0)}; }
  [[nodiscard]] TwoDoubles each(const TwoDoubles& b, auto function) const {
    return {function(high, b.high), function(low, b.low)};
  }

  [[nodiscard]] TwoDoubles plus(const TwoDoubles& b) const {
    const TwoDoubles highs = plain_plus(b);
    return joined_up(highs.high, highs.low + (low + b.low));
  }
  [[nodiscard]] TwoDoubles times(const TwoDoubles& b) const {
    const TwoDoubles highs = plain_times(b);
    return joined_up(highs.high, plus_product(plus_product(highs.low, high, b.low), low, b.high));
  }
  [[nodiscard]] TwoDoubles inverse() const {
    const Num first = Num(1) / high;
    return joined_up(first, minus_product(remainder_of(Num(1), first, high), first, low) * first);
  }
  [[nodiscard]] TwoDoubles root() const {
    const Num first = sqrt(high);
    return joined_up(
        first, unless_zero(abs(first), (remainder_of(high, first, first) + low) / (first + first)));
  }
  [[nodiscard]] TwoDoubles plain_plus(const TwoDoubles& b) const {
    const Num sum = high + b.high;
    return {sum, sum_residual(high, b.high, sum)};
  }
  [[nodiscard]] TwoDoubles plain_times(const TwoDoubles& b) const {
    const Num product = high * b.high;
    return {product, product_residual(high, b.high, product)};
  }

  TwoDoubles measured_plus(const TwoDoubles& b, Num& lost) const {
    const TwoDoubles highs = plain_plus(b);
    const Num lows = low + b.low, rest = highs.low + lows,
              sum = plus_keeping_zero(highs.high, rest);
    lost = abs(sum_residual(low, b.low, lows)) + abs(sum_residual(highs.low, lows, rest));
    return {sum, sum_residual(highs.high, rest, sum)};
  }

  [[nodiscard]] Num size_of_sum(const TwoDoubles& first) const {
    return abs(first.high) + abs(high);
  }
  static Num radius_of_plain_sum() { return Num(0); }

  [[nodiscard]] Enclosure<Num> ends(const Num& radius) const {
    return ends_of(Pair<Num>{high, low, bound_of(radius, low)});
  }

  Num high, low;

 private:
  // Dekker's sum, which keeps the sign of a zero.
  static TwoDoubles joined_up(const Num& first, const Num& rest) {
    const Num sum = plus_keeping_zero(first, rest);
    return {sum, rest - (sum - first)};
  }
};

// The radius is itself rounded, so only twice it is sure to hold the error. If it is zero the value
// is exact, even to the sign of a zero.
template <class Middle>
struct Running {
  // It covers whatever a product or an inverse loses by underflow.
  static constexpr double kFloor = 0x1p-900;
  // A product of doubles beyond these might not fit a pair.
  static constexpr double kLeastInput = 0x1p-450, kMostInput = 0x1p450;

  static Running of_constant(double number) { return {Middle::of(Num(number)), Num(0)}; }

  static Running of(const Num& number) {
    if constexpr (std::is_same_v<Middle, OneDouble>) return {Middle::of(number), Num(0)};
    const Num size = abs(number), if_small = select_less(Num(0), size, Num(kNotKnown), number);
    const Num otherwise = select_less(size, Num(kMostInput), number, Num(kNotKnown));
    return {Middle::of(select_less(size, Num(kLeastInput), if_small, otherwise)), Num(0)};
  }

  [[nodiscard]] Num size() const { return abs(middle.high); }
  [[nodiscard]] Enclosure<Num> ends() const { return middle.ends(radius); }

  [[nodiscard]] Running negated() const {
    return {middle.each(middle, [](const Num& a, const Num&) { return -a; }), radius};
  }

  // Adding +0 makes a zero positive.
  [[nodiscard]] Running absolute() const {
    const auto by_sign = [&](const Num& a, const Num&) {
      return select_less(middle.high, Num(0), -a, a + Num(0));
    };
    return {middle.each(middle, by_sign), radius};
  }

  [[nodiscard]] Running plus(const Running& b) const {
    const Middle sum = middle.plus(b.middle);
    return {sum, plus_product(radius + b.radius, sum.size_of_sum(middle), Num(Middle::kLoss))};
  }

  [[nodiscard]] Running plain_plus(const Running& b) const {
    const Middle sum = middle.plain_plus(b.middle);
    return {sum, sum.radius_of_plain_sum()};
  }

  [[nodiscard]] Running measured_plus(const Running& b) const {
    Num lost;
    const Middle sum = middle.measured_plus(b.middle, lost);
    return {sum, radius + b.radius + lost};
  }

  [[nodiscard]] Running shifted(const Running& factor) const {
    const Middle result =
        middle.each(middle, [&](const Num& a, const Num&) { return a * factor.middle.high; });
    return {result, radius * factor.size()};
  }

  // A sum with -0 costs nothing.
  [[nodiscard]] Running plain_times(const Running& b) const {
    return {middle.plain_times(b.middle), Num(-0.0)};
  }

  // The floor is left out only for an exact zero times a number whose sign is certain.
  template <bool SecondIsExact>
  [[nodiscard]] Running times(const Running& b) const {
    const Middle product = middle.times(b.middle);
    const Num b_reach = SecondIsExact ? b.size() : b.size() + b.radius;
    Num doubt = sign_doubt(), carried = radius * b_reach;
    if constexpr (!SecondIsExact)
      doubt = most(doubt, b.sign_doubt()), carried = plus_product(carried, size(), b.radius);
    const Num floor = least(Num(kFloor), most(least(size() + radius, b_reach), doubt));
    return {product, plus_product(carried + floor, abs(product.high), Num(Middle::kLoss))};
  }

  [[nodiscard]] Running inverse() const {
    const Middle result = middle.inverse();
    const Num scale = abs(result.high), share = radius * scale;
    const Num relative = plus_product(share + Num(Middle::kLoss), share, share * Num(4));
    return {result, select_less(share, Num(0.25), plus_product(Num(kFloor), scale, relative),
                                Num(kNotKnown))};
  }

  [[nodiscard]] Running root() const {
    const Middle result = middle.root();
    const Num scale = abs(result.high);
    const Num grown = plus_product(radius / scale, scale, Num(Middle::kLoss));
    return {result, unless_zero(size() + radius,
                                select_less(radius + radius, size(), grown, Num(kNotKnown)))};
  }

  // `picks` is 1 or 0 for a negative, a zero and a positive number.
  [[nodiscard]] Running select(const std::array<Num, 3>& picks, const Running& a,
                               const Running& b) const {
    const Num zero(0);
    const Num picked = select_less(middle.high, zero, picks[0],
                                   select_less(zero, middle.high, picks[2], picks[1]));
    const auto choose = [&](const Num& x, const Num& y) { return select_less(zero, picked, x, y); };
    const Num if_unsure = unless_zero(size() + radius, Num(kNotKnown));
    return {a.middle.each(b.middle, choose),
            choose(a.radius, b.radius) + select_less(radius + radius, size(), zero, if_unsure)};
  }

  Middle middle;
  Num radius;

 private:
  // Positive if the sign may be wrong.
  [[nodiscard]] Num sign_doubt() const { return plus_product(-size(), radius, Num(4)); }
};

template <class Float>
using RunningFor = Running<std::conditional_t<std::is_same_v<Float, float>, OneDouble, TwoDoubles>>;

// Each slot is `width` values in a row, of which the first are `used`.
template <class Value>
TRUEVEC_FLATTEN void run_instructions(const Instructions& code, Value* slots, auto width,
                                      auto used) {
  for (const Instruction& each : code.list) {
    Value* const result = slots + each.result * width;
    const Value *const a = slots + each.a * width, *const b = slots + each.b * width,
                       *const c = slots + each.c * width;
    const auto for_all = [&](auto step) {
      for (std::size_t i = 0; i < used; ++i) result[i] = step(a[i], b[i], c[i]);
    };
    // clang-format off
#define TRUEVEC_CASE(name, ...) \
    case Code::name: for_all([&]([[maybe_unused]] const Value& x, [[maybe_unused]] const Value& y, \
                                 [[maybe_unused]] const Value& z) { return __VA_ARGS__; }); break;
    switch (each.code) {
      TRUEVEC_CASE(kTimesPlain, x.plain_times(y))
      TRUEVEC_CASE(kPlusTimesPlain, z.plus(x.plain_times(y)))
      TRUEVEC_CASE(kMinusTimesPlain, z.plus(x.plain_times(y).negated()))
      TRUEVEC_CASE(kTimesExact, x.template times<true>(y))
      TRUEVEC_CASE(kPlusTimesExact, z.plus(x.template times<true>(y)))
      TRUEVEC_CASE(kMinusTimesExact, z.plus(x.template times<true>(y).negated()))
      TRUEVEC_CASE(kTimes, x.template times<false>(y))
      TRUEVEC_CASE(kPlusTimes, z.plus(x.template times<false>(y)))
      TRUEVEC_CASE(kMinusTimes, z.plus(x.template times<false>(y).negated()))
      TRUEVEC_CASE(kPlusPlain, x.plain_plus(y))
      TRUEVEC_CASE(kMinusPlain, x.plain_plus(y.negated()))
      TRUEVEC_CASE(kPlus, x.plus(y))
      TRUEVEC_CASE(kMinus, x.plus(y.negated()))
      TRUEVEC_CASE(kPlusMeasured, x.measured_plus(y))
      TRUEVEC_CASE(kMinusMeasured, x.measured_plus(y.negated()))
      TRUEVEC_CASE(kShift, x.shifted(y))
      TRUEVEC_CASE(kNegate, x.negated())
      TRUEVEC_CASE(kAbs, x.absolute())
      TRUEVEC_CASE(kInverse, x.inverse())
      TRUEVEC_CASE(kRoot, x.root())
#undef TRUEVEC_CASE
      // clang-format on
      case Code::kSelect: {
        const auto pick = [&](unsigned sign) { return Num((each.signs & sign) == 0 ? 0.0 : 1.0); };
        const std::array picks{pick(kIfNegative), pick(kIfZero), pick(kIfPositive)};
        for_all(
            [&](const Value& x, const Value& y, const Value& z) { return z.select(picks, x, y); });
      }
    }
  }
}
