// The stage for results that are zeros, infinities or NaN. It runs the formula in plain doubles.
// If each sum that is multiplied, divided or returned has its true sign, then IEEE 754's rules for
// special values have been applied just as the contract applies them.

// It stands for any result that this stage does not know.
inline constexpr double kOrdinary = 1;

// The estimate's steps without its guards, which would turn a zero or infinite divisor into NaN.
template <class Num>
struct Unguarded : Bounded<Num> {
  template <Rule R>
  static Sized<Num> step(const Sized<Num>& a, const Sized<Num>& b) {
    if constexpr (R.op == Op::kAngle) {
      const Num zero(0), size = a.value + abs(b.value);
      const Num elsewhere = select_less(zero, size, Num(kOrdinary), Num(kNotKnown));
      return {select_less(zero, b.value, a.value, elsewhere) + size * zero, size};
    } else {
      return Bounded<Num>::template step<without_guard(R)>(a, b);
    }
  }

 private:
  static constexpr Rule without_guard(Rule rule) {
    if (rule.op == Op::kDivide) rule.b.relative = true;
    if (rule.op == Op::kRoot || rule.op == Op::kOneIfZero) rule.a.relative = true;
    return rule;
  }
};

// For each step, the share of its magnitude below which it is in doubt, or 0. A zero magnitude
// leaves no doubt, and neither does an infinite one, whose step is infinite or NaN.
constexpr auto doubtful_shares(const formula::Tape& tape, std::span<const formula::Facts> facts) {
  std::array<double, formula::kMostSteps> shares{};
  const auto needs_sign = [&](std::size_t at) {
    if (!facts[at].is.relative && adds_or_subtracts(tape.steps[at].op) && shares[at] == 0)
      shares[at] = margin_for(facts[at].roundings);
  };
  for (const formula::Index output : tape.results()) needs_sign(output);
  for (const auto& [op, a, b, number] : std::span(tape.steps).first(tape.size)) {
    if (!adds_or_subtracts(op)) needs_sign(a), needs_sign(b);
    const bool is_guarded = op == Op::kDivide || op == Op::kRoot || op == Op::kOneIfZero;
    if (is_guarded && !facts[b].is.relative) shares[b] = 1.0 / formula::kMostCancellation;
  }
  return shares;
}

struct Doubtful {
  std::size_t at;
  double share;
};

template <class F>
inline constexpr auto kDoubtful = [] {
  constexpr std::array kShares = doubtful_shares(F::kTape, F::kFacts);
  std::array<Doubtful, kShares.size() - static_cast<std::size_t>(std::ranges::count(kShares, 0.0))>
      steps{};
  for (std::size_t at = 0, count = 0; count < steps.size(); ++at) {
    if (kShares[at] > 0) steps[count++] = {at, kShares[at]};
  }
  return steps;
}();

// An output that is a zero, an infinity or NaN is the result. Any other says nothing. The finite
// inputs must be within the form's limit.
template <class F, class Num, std::size_t Count>
auto specials(F /*form*/, const std::array<Num, Count>& inputs) {
  const auto values = walk_again<F, Unguarded<Num>>(inputs);
  auto outputs = each_output<F>([&](auto at) {
    constexpr formula::Step kStep = F::kTape.steps[at];
    if constexpr (kStep.op == Op::kSlack) {  // Equal infinities have none.
      const Num a = values[kStep.a].value, b = values[kStep.b].value, gap = values[at].value;
      const Num level = select_less(Num(-1), abs(a) + abs(b), Num(0), Num(kNotKnown));
      return select_less(Num(0), abs(gap), gap, level);
    } else {
      return values[at].value;
    }
  });
  // A single output can gather the doubts itself.
  Num doubt = outputs.size() == 1 ? outputs[0] : Num(0);
  [[maybe_unused]] const auto check = [&](const Sized<Num>& step, double share) {
    doubt = select_less(abs(step.value), step.magnitude * Num(share), Num(kOrdinary), doubt);
  };
  [&]<std::size_t... I>(std::index_sequence<I...>) {
    (check(values[kDoubtful<F>[I].at], kDoubtful<F>[I].share), ...);
  }
  (std::make_index_sequence<kDoubtful<F>.size()>());
  return each_of(outputs, [&](const Num& output) {
    return outputs.size() == 1 ? doubt : select_less(Num(0), doubt, doubt, output);
  });
}

// The inputs that this stage and the estimate must have within their limit.
template <class Num, std::size_t Count>
auto finite_or_zero(const std::array<Num, Count>& inputs) {
  return each_of(inputs, [](const Num& input) {
    return select_less(abs(input), Num(std::numeric_limits<double>::infinity()), input, Num(0));
  });
}
