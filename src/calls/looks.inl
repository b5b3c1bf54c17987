// The ways to look at a Lanes of elements, from the cheapest to the most thorough. Each gives
// something that round_block can test.

template <std::size_t Width>
auto lanes_of(const Shared<Width>& shape, std::size_t /*index*/) {
  return each_of(shape.numbers, [](Float number) { return Lanes(double{number}); });
}
inline std::array<Lanes, 3> lanes_of(Packed<const Float> vectors, std::size_t index) {
  return load_vectors(&vectors.at(index, 0));
}
template <std::size_t Width>
auto lanes_of(const Separated<const Float, Width>& arrays, std::size_t index) {
  return array_of<Width>([&](auto part) { return load_lanes(&arrays.at(index, part)); });
}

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

// The ends of the results.
template <class F, std::size_t Count, std::size_t Inputs>
auto results_of(std::array<Enclosure<Lanes>, Count> ends, const std::array<Lanes, Inputs>& inputs) {
  refuse_immoderate<F>(ends, inputs);
  if constexpr (F::kIsSign) {
    return std::array{Enclosure<Lanes>{signum_of(ends[0].one_end), signum_of(ends[0].other_end)}};
  } else if constexpr (F::kIsPredicate) {
    Enclosure<Lanes> all{Lanes(1.0), Lanes(1.0)};
    for (const auto& [one, other] : ends) {
      const Lanes truth = truth_of(one);
      all = {all.one_end * truth, all.other_end * select_less(abs(truth - truth_of(other)),
                                                              Lanes(1.0), truth, Lanes(kNotKnown))};
    }
    return std::array{all};
  } else {
    return ends;
  }
}

template <class F>
struct QuickLook : F {
  static auto at(const auto& inputs) { return approximate(F(), inputs); }
};

template <class F>
struct EndsLook : F {
  static auto at(const auto& inputs) { return results_of<F>(estimate(F(), inputs), inputs); }
};

template <class F>
struct ExactLook {
  static auto at(const auto& inputs) { return results_of<F>(ends_if_exact(F(), inputs), inputs); }
};

template <class F>
struct LastLook {
  static auto at(const auto& inputs) {
    if constexpr (!F::kIsAlgebraic) {
      return EndsLook<F>::at(inputs);
    } else if constexpr (F::kIsDouble) {
      return out_of_line(inputs);
    } else {
      return results_of<F>(recheck(F(), inputs), inputs);
    }
  }

  // It is long enough for both loops to share one copy.
  TRUEVEC_OUT_OF_LINE static auto out_of_line(const auto& inputs) {
    return results_of<F>(recheck(F(), inputs), inputs);
  }
};

template <class Look>
auto look_at(std::size_t index, const auto&... args) {
  return Look::at(joined(lanes_of(args, index)...));
}

// An estimate can transpose once, after its first step. A recheck must measure that step.
template <StartsInPairs Look>
auto look_at(std::size_t index, const Packed<const Float>& a, const Packed<const Float>& b) {
  const auto left = load_in_order(&a.at(index, 0)), right = load_in_order(&b.at(index, 0));
  return Look::at(from_pairs<Look>(
      transposed(array_of<3>([&](auto i) { return paired<Look>(left[i], right[i]); }))));
}

// A block of floats is two Lanes.
inline constexpr std::size_t kHalves = sizeof(double) / sizeof(Float);

template <class Look>
auto look_at_block(std::size_t index, const auto&... args) {
  return array_of<kHalves>(
      [&](auto half) { return look_at<Look>(index + half * kBlock<double>, args...); });
}

// The same with one copy of the formula's code.
template <class Look>
auto look_at_halves_in_turn(std::size_t index, const auto&... args) {
  std::array<decltype(look_at<Look>(index, args...)), kHalves> halves;
  for (std::size_t half = 0; half < kHalves; ++half)
    halves[half] = look_at<Look>(index + half * kBlock<double>, args...);
  return halves;
}

template <class Seen>
auto round_halves(const std::array<Seen, 1>& whole) {
  return round_block(whole[0]);
}
template <class Seen>
auto round_halves(const std::array<Seen, 2>& halves) {
  return round_block(halves[0], halves[1]);
}
