// The ways to look at a Lanes of elements, from the cheapest to the most thorough. Each gives
// something that round_block can test.

// 1 if a slack is not negative, 0 if it is, and NaN for NaN. Like rounding, that is monotonic.
inline Lanes truth_of(const Lanes& slack) {
  return select_less(slack, Lanes(0.0), Lanes(0.0),
                     select_less(Lanes(-1.0), slack, Lanes(1.0), slack));
}

// -1, +0, 1 or NaN.
inline Lanes signum_of(const Lanes& slack) {
  const Lanes zero(0.0);
  return select_less(slack, zero, Lanes(-1.0), select_less(zero, slack, Lanes(1.0), abs(slack)));
}

enum class Gives { kNumbers, kTruth, kSign };
template <class F>
inline constexpr Gives kGivenBy = F::kIsSign        ? Gives::kSign
                                  : F::kIsPredicate ? Gives::kTruth
                                                    : Gives::kNumbers;

// The ends of a truth or a sign, from those of its slacks.
Enclosure<Lanes> decided(Gives gives, const auto& slacks) {
  if (gives == Gives::kSign) return {signum_of(slacks[0].one_end), signum_of(slacks[0].other_end)};
  Enclosure<Lanes> all{Lanes(1.0), Lanes(1.0)};
  for (const auto& [one, other] : slacks) {
    const Lanes truth = truth_of(one);
    all = {all.one_end * truth, all.other_end * select_less(abs(truth - truth_of(other)),
                                                            Lanes(1.0), truth, Lanes(kNotKnown))};
  }
  return all;
}

// The ends of the results, from those of the outputs.
template <class F, std::size_t Count, std::size_t Inputs>
auto results_of(std::array<Enclosure<Lanes>, Count> ends, const std::array<Lanes, Inputs>& inputs) {
  refuse_immoderate<F>(ends, inputs);
  if constexpr (F::kIsPredicate) {
    return std::array{decided(kGivenBy<F>, ends)};
  } else {
    return ends;
  }
}

template <class F>
struct QuickLook : F {
  static auto at(const auto& inputs) { return approximate(F(), inputs); }
};

// For the sign of a polynomial in doubles, which seldom needs a second double.
template <class F>
struct FilterLook {
  static auto at(const auto& inputs) {
    const auto [value, limit] = filtered(F(), inputs);
    const Lanes sign = select_less(value, Lanes(0.0), Lanes(-1.0), Lanes(1.0));
    return std::array{
        Enclosure<Lanes>{sign, select_less(limit, value * value, sign, Lanes(kNotKnown))}};
  }
};

template <class F>
struct EndsLook : F {
  static auto at(const auto& inputs) { return results_of<F>(estimate(F(), inputs), inputs); }
};

// Where a result is a special value, its ends are +0 and its patch is that value. Other patches
// are +0.
template <std::size_t Count>
struct Patched {
  std::array<Enclosure<Lanes>, Count> ends;
  std::array<Lanes, Count> patches;
};

template <std::size_t Count, class... Halves>
auto round_block(const Patched<Count>& first, const Halves&... second) {
  auto rounded = round_block(first.ends, second.ends...);
  rounded.values = array_of<Count>([&](auto i) {
    return hn::Or(rounded.values[i], canonical(narrow(first.patches[i], second.patches[i]...)));
  });
  return rounded;
}

// Replaces an output's ends where `found` is special, and returns its patch. A truth needs none.
inline Lanes patch(Gives gives, const Lanes& found, Enclosure<Lanes>& ends) {
  const Lanes zero(0.0);
  const Lanes end =
      gives == Gives::kTruth ? select_less(Lanes(-1.0), found, zero, Lanes(-1.0)) : zero;
  ends = {if_special(found, end, ends.one_end), if_special(found, end, ends.other_end)};
  if (gives == Gives::kTruth) return zero;
  return if_special(found, gives == Gives::kSign ? abs(found * zero) : found, zero);
}

// The estimate, and the stage for special values beside it. They share most of their steps.
template <class F>
struct SpecialLook : F {
  static auto at(const auto& inputs) {
    auto ends = [&] {
      if constexpr (F::kIsSign) {  // In either format, one double is enough for most.
        return bounded_ends<F>(inputs);
      } else {
        return estimate(F(), inputs);
      }
    }();
    auto found = specials(formula::Unrolled<F>(), inputs);
    auto patches = array_of<F::kTape.output_count>(
        [&](auto i) { return patch(kGivenBy<F>, found[i], ends[i]); });
    return Patched<F::kResultCount>{results_of<F>(ends, finite_or_zero(inputs)),
                                    array_of<F::kResultCount>([&](auto i) { return patches[i]; })};
  }
};

// Where nothing can cancel, the estimate alone has the right special values, NaN among them.
template <std::size_t Count>
struct Trusted {
  std::array<Enclosure<Lanes>, Count> ends;
};

template <std::size_t Count>
auto round_block(const Trusted<Count>& lower, const Trusted<Count>& upper) {
  auto values = round_block(lower.ends, upper.ends).values;
  auto agree = array_of<Count>([&](auto i) {
    return have_same_bits(values[i], narrow(lower.ends[i].other_end, upper.ends[i].other_end));
  });
  return Rounded{each_of(values, [](auto value) { return canonical(value); }),
                 folded(agree, [](auto a, auto b) { return both(a, b); })};
}

template <class F>
inline constexpr bool kCannotCancel =
    F::kIsAlgebraic&& kHasApproximation<F>&& kDoubtful<F>.empty() && kLimitOf<F> ==
                                                                         formula::kNoLimit;

template <class F>
struct TrustedLook : F {
  static auto at(const auto& inputs) { return Trusted<F::kResultCount>{estimate(F(), inputs)}; }
};

template <class F>
struct ExactLook {
  static auto at(const auto& inputs) { return results_of<F>(ends_if_exact(F(), inputs), inputs); }
};

template <class F>
struct RecheckLook {
  static auto at(const auto& inputs) { return results_of<F>(recheck(F(), inputs), inputs); }
};

// For floats, counting the low half as error leaves only near ties to the scalar stages.
inline Enclosure<Lanes> ends_to_round(const Pair<Lanes>& pair) {
  if constexpr (std::is_same_v<Float, double>) return ends_of(pair);
  const Lanes bound = bound_of(abs(pair.low) + pair.bound, pair.high);
  return {pair.high - bound, plus_keeping_zero(pair.high, bound)};
}

// A block of floats is two Lanes.
inline constexpr std::size_t kHalves = sizeof(double) / sizeof(Float);

template <class Seen>
auto round_halves(const std::array<Seen, 1>& whole) {
  return round_block(whole[0]);
}
template <class Seen>
auto round_halves(const std::array<Seen, 2>& halves) {
  return round_block(halves[0], halves[1]);
}
