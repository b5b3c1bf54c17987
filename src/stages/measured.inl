// The recheck for floats: the formula in doubles, with a radius made of what each step really
// rounded away. If that is zero the value is exact, even to the sign of a zero.

// The radius is itself rounded, so only twice it is sure to hold the error.
template <class Num>
struct Ball {
  Num value, radius;
};

// NaN unless the sign of the value is certain. A factor of zero would hide that doubt, and a
// quotient or root cannot be bounded with it.
template <class Num>
Num radius_if_signed(const Num& value, const Num& radius) {
  return select_less(abs(value), radius + radius, Num(kNotKnown), radius);
}

inline constexpr double kRoundoff = 0x1p-53;

// Twice the radius, and room for the rounding when that is added to `value`. A zero stays +0.
template <class Num>
Num bound_of(const Num& radius, const Num& value) {
  const Num half = plus_product(radius, abs(value), Num(kRoundoff));
  return select_less(radius, Num(kAboveZero), Num(0), half + half);
}

// From the first quotient or root on, a radius has at least u of the value. That outweighs anything
// that its other terms lose by underflow.
template <class Num>
struct Measured {
  static constexpr bool kFuses = false;

  // A sum with -0 costs nothing.
  static Ball<Num> exactly(const Num& number) { return {number, Num(-0.0)}; }

  template <Rule R>
  static Ball<Num> step(const Ball<Num>& a, const Ball<Num>& b) {
    if constexpr (is_sum(R.op)) {
      const Num other = R.op == Op::kAdd ? b.value : -b.value, sum = a.value + other;
      return {sum, abs(sum_residual(a.value, other, sum)) + a.radius + b.radius};
    } else if constexpr (R.op == Op::kNegate || R.op == Op::kAbs) {
      return {R.op == Op::kAbs ? abs(a.value) : -a.value, a.radius};
    } else if constexpr (R.op == Op::kMultiply) {
      return product<R>(as_operand<R, R.a>(a), as_operand<R, R.b>(b));
    } else if constexpr (R.op == Op::kDivide) {
      return quotient<R>(as_operand<R, R.a>(a), as_operand<R, R.b>(b));
    } else if constexpr (R.op == Op::kRoot) {
      return root<R>(as_operand<R, R.a>(a));
    } else {
      return {one_if_zero<R.a>(a.value), as_operand<R, R.a>(a).radius};
    }
  }

 private:
  template <Rule R, formula::Traits Is>
  static Ball<Num> as_operand(const Ball<Num>& a) {
    if constexpr (Is.exact || (Is.relative && R.op == Op::kMultiply && R.result.polynomial)) {
      return a;
    } else {
      return {a.value, radius_if_signed(a.value, a.radius)};
    }
  }

  template <Rule R>
  static Ball<Num> product(const Ball<Num>& a, const Ball<Num>& b) {
    Ball<Num> result = exactly(a.value * b.value);
    Num& radius = result.radius;
    if constexpr (!R.result.polynomial) {
      radius = abs(result.value) * Num(kRoundoff);
    } else if constexpr (R.rounds) {
      radius = abs(product_residual(a.value, b.value, result.value));
    }
    if constexpr (!R.b.exact) radius = plus_product(radius, abs(a.value), b.radius);
    if constexpr (!R.a.exact) radius = plus_product(radius, abs(b.value) + b.radius, a.radius);
    return result;
  }

  // The exact divisor is at least half the computed one.
  template <Rule R>
  static Ball<Num> quotient(const Ball<Num>& a, const Ball<Num>& b) {
    const Num inverse = Num(1) / b.value, value = a.value * inverse;
    const Num twice = abs(inverse + inverse), own(3 * kRoundoff);
    const Num relative = R.b.exact ? own : plus_product(own, twice, b.radius);
    return {value, plus_product(abs(value) * relative, twice, a.radius)};
  }

  template <Rule R>
  static Ball<Num> root(const Ball<Num>& a) {
    const Num value = sqrt(a.value), square = value * value;
    const Num lost = abs(square - a.value) + abs(product_residual(value, value, square)) + a.radius;
    return {value,
            unless_zero(lost, plus_product(value * Num(kRoundoff), a.radius, Num(1) / value))};
  }
};

template <class F, class Num, std::size_t Count>
auto measured_ends(const std::array<Num, Count>& inputs) {
  static_assert(F::kIsAlgebraic, "an angle has stages of its own, in tuned/");
  const auto balls = walk_again<F, Measured<Num>>(inputs);
  return each_output<F>([&](auto at) {
    const auto [value, radius] = balls[at];
    const Num bound = bound_of(radius, value);
    return Enclosure<Num>{value - bound, plus_keeping_zero(value, bound)};
  });
}

// Less work, for data on which nothing rounds: the value if its radius is zero, and else NaN.
template <class F, class Num, std::size_t Count>
auto ends_if_exact(F /*form*/, const std::array<Num, Count>& inputs) {
  const auto balls = walk_again<F, Measured<Num>>(inputs);
  return each_output<F>([&](auto at) {
    const Num value =
        select_less(balls[at].radius, Num(kAboveZero), balls[at].value, Num(kNotKnown));
    return Enclosure<Num>{value, value};
  });
}
