// A first look at the sign of a homogeneous polynomial, for a number type of stages.inl. It runs
// the tape in plain doubles, and bounds all terms at once from the size of the leaves, which
// formula/leaves.hpp defines. It holds for any input, in any rounding or flush mode.

template <class Num>
struct PlainSteps {
  static constexpr bool kFuses = true;

  static Num exactly(const Num& number) { return number; }

  template <Rule R>
  static Num with_product(const Num& a, const Num& left, const Num& right) {
    return R.op == Op::kAdd ? plus_product(a, left, right) : minus_product(a, left, right);
  }

  template <Rule R>
  static Num step(const Num& a, const Num& b) {
    return R.op == Op::kAdd ? a + b : R.op == Op::kSubtract ? a - b : a * b;
  }
};

template <class F>
inline constexpr formula::Growth kGrowthOf = *formula::growth_of(F::kTape);
// As a local constant of `filtered`, this crashes GCC 16.
template <class F>
inline constexpr formula::Leaves kLeavesOf = formula::leaves_of(F::kTape);

// The slack has the sign of `value` if value value > limit, which a NaN makes false.
template <class Num>
struct Filtered {
  Num value, limit;
};

// With S the sum of the squared leaves, the magnitude is at most terms S^(degree / 2), and a
// directed rounding costs 2u of it. One rounding more covers the terms of higher order and the
// test's own roundings. It also covers whatever is flushed, as S is made at least 2^-120.
template <class F, class Num, std::size_t Count>
Filtered<Num> filtered(F /*form*/, const std::array<Num, Count>& inputs) {
  constexpr formula::Growth kGrowth = kGrowthOf<F>;
  constexpr formula::Index kSlack = F::kTape.outputs[0];
  constexpr double kMarginOfSign = kGrowth.terms * (F::kFacts[kSlack].roundings + 1) * 0x1p-52;
  static_assert(kGrowth.degree >= 2 && kGrowth.degree <= 7);

  const auto values = walk<F, PlainSteps<Num>>(inputs);
  // In threes, so that the compiler can share a squared length with the formula.
  const auto squares = array_of<(kLeavesOf<F>.count + 2) / 3>([&](auto group) {
    constexpr std::size_t kFirst = 3 * group;
    const auto leaves = array_of<std::min<std::size_t>(3, kLeavesOf<F>.count - kFirst)>(
        [&](auto i) { return values[kLeavesOf<F>.at[kFirst + i]]; });
    Num sum = leaves[0] * leaves[0];
    for (std::size_t i = 1; i < leaves.size(); ++i) sum = plus_product(sum, leaves[i], leaves[i]);
    return sum;
  });
  const Num size =
      folded(squares, [](const Num& a, const Num& b) { return a + b; }) + Num(0x1p-120);
  Num limit(kMarginOfSign * kMarginOfSign);
  for (int i = 0; i < kGrowth.degree; ++i) limit = limit * size;
  // If any step overflows, so does the limit, though a directed rounding may leave it finite.
  return {values[kSlack], select_less(limit, Num(0x1p1000), limit, Num(kNotKnown))};
}
