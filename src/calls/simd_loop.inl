// A formula's own loops, which keep a block in registers from its inputs to its results. Structs of
// registers are not const here, since GCC would then keep them on the stack.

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

inline void store(const std::array<Block, 3>& values, Packed<Float> out, std::size_t index) {
  store_vectors(values, &out.at(index, 0));
}
template <std::size_t Width>
void store(const std::array<Block, Width>& values, const Separated<Float, Width>& out,
           std::size_t index) {
  for (std::size_t part = 0; part < Width; ++part)
    hn::StoreU(values[part], Tag(), &out.at(index, part));
}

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

template <class Look>
auto look_at_block(std::size_t index, const auto&... args) {
  return array_of<kHalves>(
      [&](auto half) { return look_at<Look>(index + half * kBlock<double>, args...); });
}

// Returns where the first block starts that `Look` leaves in doubt, or else `end`. With
// `LooksAhead`, a block is started before the one before it is tested, since its chain of steps is
// longer than a CPU looks ahead.
template <class Look, bool LooksAhead, class Arrays>
TRUEVEC_OUT_OF_LINE std::size_t run_while_certain(std::size_t begin, std::size_t end,
                                                  Pointers pointers) {
  return Arrays::pass(pointers, [&]<class Out>(Out out, auto... args) {
    decltype(look_at_block<Look>(begin, args...)) halves;
    if constexpr (LooksAhead) halves = look_at_block<Look>(begin, args...);
    // The quick test is best done first, which frees its registers for the next block.
    constexpr bool kRoundsFirst =
        LooksAhead && std::is_same_v<typename decltype(halves)::value_type,
                                     std::array<Lanes, Out::kSpacing.width>>;
    for (std::size_t i = begin; i < end; i += kStride) {
      // Without braces it would call std::array's constructor, which is not compiled for this
      // target.
      decltype(round_halves(halves)) rounded{};
      if constexpr (kRoundsFirst) rounded = round_halves(halves);
      auto next =
          look_at_block<Look>(LooksAhead ? std::min(i + kStride, end - kStride) : i, args...);
      if constexpr (!kRoundsFirst) rounded = round_halves(LooksAhead ? halves : next);
      if (!hn::AllTrue(Tag(), rounded.certain)) [[unlikely]]
        return i;
      store(rounded.values, out, i);
      halves = next;
    }
    return end;
  });
}

template <class F, class Arrays>
TRUEVEC_OUT_OF_LINE void recheck_blocks(Job& job, std::size_t begin, std::size_t end,
                                        Pointers pointers) {
  Arrays::pass(pointers, [&](auto out, auto... args) {
    for (std::size_t i = begin; i < end; i += kStride) {
      auto rounded = round_halves(look_at_block<RecheckLook<F>>(i, args...));
      job.defer(i, lanes_not_in(rounded.certain));
      store(rounded.values, out, i);
      job.make_room();
    }
  });
}

// An own loop costs the build about half a second, so a formula has only those that matter most.
template <class F, class Arrays, bool IsPacked>
constexpr Route route_of() {
  // Pairs of doubles leave no registers to look ahead, and truths gain nothing by it.
  constexpr bool kLooksAhead = !F::kIsDouble && !F::kIsPredicate;
  Route route{&kPlanOf<F>, Arrays::kLayout};
  if constexpr (!F::kIsCompact) {
    using First = std::conditional_t<kHasApproximation<F>, QuickLook<F>, EndsLook<F>>;
    route.first = run_while_certain<First, kLooksAhead, Arrays>;
  } else if constexpr (IsPacked && F::kIsDouble && formula::PolynomialSign<F>) {
    route.first = run_while_certain<FilterLook<F>, false, Arrays>;
    route.before_recheck = run_while_certain<EndsLook<F>, false, Arrays>;
  } else if constexpr (IsPacked && F::kIsCompact && (Arrays::kSharesShape || F::kIsSign)) {
    route.first = run_while_certain<EndsLook<F>, kLooksAhead, Arrays>;
  }
  if constexpr (IsPacked && HWY_NATIVE_FMA && (!F::kIsCompact || F::kIsSign)) {
    using Second = std::conditional_t<kCannotCancel<F>, TrustedLook<F>, SpecialLook<F>>;
    route.specials = run_while_certain<Second, kLooksAhead, Arrays>;
    if constexpr (!F::kIsDouble && F::kIsAlgebraic && !F::kIsPredicate) {
      route.recheck = recheck_blocks<F, Arrays>;
      // On everyday data a short polynomial rounds nowhere, and its ends are half its work.
      if constexpr (F::kTape.input_count <= 3 && F::kFacts[F::kTape.outputs[0]].is.polynomial)
        route.before_recheck = run_while_certain<ExactLook<F>, false, Arrays>;
    }
  }
  return route;
}

inline std::array<Block, 1> block_of(Shared<1> number, std::size_t /*index*/) {
  return {hn::Set(Tag(), number.numbers[0])};
}
template <std::size_t Width>
auto block_of(const Separated<const Float, Width>& arrays, std::size_t index) {
  return array_of<Width>([&](auto part) { return hn::LoadU(Tag(), &arrays.at(index, part)); });
}

// Returns how many elements it took.
template <class F, class Arrays>
TRUEVEC_FLATTEN std::size_t run_native_blocks(std::size_t count, Pointers pointers) {
  return Arrays::pass(pointers, [&](auto out, auto... args) {
    const auto run_block = [&](std::size_t at) {
      store(each_of(native(F(), joined(block_of(args, at)...)),
                    [](Block block) { return canonical(block); }),
            out, at);
    };
    std::size_t i = 0;
    for (; i + 2 * kStride <= count; i += 2 * kStride) run_block(i), run_block(i + kStride);
    if (i + kStride <= count) run_block(i);
    return count - count % kStride;
  });
}
