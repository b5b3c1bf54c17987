// The estimate for floats: the formula in doubles, with an error bound from counting its roundings.

template <class Num>
struct Sized {
  Num value, magnitude;
};

// What a quotient or root may take: NaN for a sum that has cancelled too far.
template <formula::Traits Is, int Most = formula::kMostCancellation, class Num>
Num well_conditioned(const Num& value, const Num& magnitude) {
  if constexpr (Is.relative) {
    return value;
  } else {
    return select_less(magnitude, abs(value) * Num(Most), value, Num(kNotKnown));
  }
}

template <formula::Traits Is, class Num>
Num one_if_zero(const Num& a) {
  return select_less(Is.never_negative ? a : abs(a), Num(kAboveZero), Num(1), a);
}

// Where a step is relative, its magnitude is its own size and `otherwise` is never computed.
template <formula::Traits Is, class Num>
Num magnitude_of(const Num& value, const Num& otherwise) {
  return !Is.relative ? otherwise : Is.never_negative ? value : abs(value);
}

template <class Num>
struct Bounded {
  static constexpr bool kFuses = true;

  static Sized<Num> exactly(const Num& number) { return {number, abs(number)}; }

  template <Rule R>
  static Sized<Num> with_product(const Sized<Num>& a, const Sized<Num>& left,
                                 const Sized<Num>& right) {
    return sized<R>(R.op == Op::kAdd ? plus_product(a.value, left.value, right.value)
                                     : minus_product(a.value, left.value, right.value),
                    plus_product(a.magnitude, left.magnitude, right.magnitude));
  }

  template <Rule R>
  static Sized<Num> step(const Sized<Num>& a, const Sized<Num>& b) {
    if constexpr (is_sum(R.op)) {
      return sized<R>(R.op == Op::kAdd ? a.value + b.value : a.value - b.value,
                      a.magnitude + b.magnitude);
    } else if constexpr (R.op == Op::kNegate || R.op == Op::kAbs) {
      return {R.op == Op::kAbs ? abs(a.value) : -a.value, a.magnitude};
    } else if constexpr (R.op == Op::kMultiply) {
      return sized<R>(a.value * b.value, a.magnitude * b.magnitude);
    } else if constexpr (R.op == Op::kDivide) {
      const Num factor = inverse<R.b>(b);
      return sized<R>(a.value * factor, a.magnitude * (R.b.never_negative ? factor : abs(factor)));
    } else if constexpr (R.op == Op::kAngle) {
      return sized<R>(upper_arctangent(a.value, b.value), a.magnitude);
    } else {
      const Num operand = well_conditioned<R.a>(a.value, a.magnitude);
      if constexpr (R.op == Op::kRoot) return sized<R>(sqrt(operand), operand);
      // A sum that is well conditioned is not zero.
      return sized<R>(R.a.relative ? one_if_zero<R.a>(operand) : operand, operand);
    }
  }

  template <formula::Traits Is>
  static Num inverse(const Sized<Num>& a) {
    return Num(1) / well_conditioned<Is>(a.value, a.magnitude);
  }

 private:
  template <Rule R>
  static Sized<Num> sized(const Num& value, const Num& magnitude) {
    return {value, magnitude_of<R.result>(value, magnitude)};
  }
};

// A magnitude of this much refuses a zero, and is lost beside any that can give another float.
inline constexpr double kAgainstZero = 0x1p-200;

// A sum that can cancel gets its ends before any factors that cannot, and they scale those ends.
template <class F, std::size_t At, class Num>
Enclosure<Num> ends_at(const Sized<Num>* values, double margin) {
  constexpr formula::Step kStep = F::kTape.steps[At];
  constexpr Rule kRule = rule_of<F>(At);
  const Sized<Num>& own = values[At];
  if constexpr (kRule.result.relative) {
    return enclose(own.value, margin);
  } else if constexpr (kRule.op == Op::kDivide) {
    return ends_at<F, kStep.a>(values, margin) *
           Bounded<Num>::template inverse<kRule.b>(values[kStep.b]);
  } else if constexpr (kRule.op == Op::kMultiply && kRule.b.relative) {
    return ends_at<F, kStep.a>(values, margin) * values[kStep.b].value;
  } else if constexpr (kRule.op == Op::kMultiply && kRule.a.relative) {
    return ends_at<F, kStep.b>(values, margin) * values[kStep.a].value;
  } else if constexpr (F::kFacts[At].doubtful_zero && !F::kIsPredicate) {
    return enclose(own.value, own.magnitude + Num(kAgainstZero), margin);
  } else {
    return enclose(own.value, own.magnitude, margin);
  }
}

template <class F, class Num, std::size_t Count>
auto bounded_ends(const std::array<Num, Count>& inputs) {
  const auto values = walk<F, Bounded<Num>>(inputs);
  return each_output<F>([&](auto at) {
    constexpr int kRoundings = F::kFacts[at].roundings;
    static_assert(kRoundings <= formula::kMostRoundings);
    constexpr double kOwnMargin = margin_for(kRoundings);
    return ends_at<F, at>(values.data(), kOwnMargin);
  });
}

// Then the ends are each value times 1 +- kMargin, so the values alone will do.
template <class F>
inline constexpr bool kHasApproximation =
    !F::kIsDouble && !F::kIsPredicate &&
    std::ranges::all_of(F::kTape.results(), [](std::size_t at) {
      return F::kFacts[at].is.relative && margin_for(F::kFacts[at].roundings) == kMargin;
    });

template <class F, class Num, std::size_t Count>
auto approximate(F /*form*/, const std::array<Num, Count>& inputs) {
  const auto values = walk<F, Bounded<Num>>(inputs);
  return each_output<F>([&](auto at) { return values[at].value; });
}
