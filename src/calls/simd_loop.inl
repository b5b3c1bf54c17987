// Runs a formula over arrays, a block at a time. The last few elements go to the scalar stages.
// Structs of registers are not const here, since GCC would then keep them on the stack.

using Tag = TagOf<Float>;
using Block = hn::Vec<Tag>;
inline constexpr std::size_t kStride = kBlock<Float>;

inline void store(const std::array<Block, 3>& values, Packed<Float> out, std::size_t index) {
  store_vectors(values, &out.at(index, 0));
}
template <std::size_t Width>
void store(const std::array<Block, Width>& values, const Separated<Float, Width>& out,
           std::size_t index) {
  for (std::size_t part = 0; part < Width; ++part)
    hn::StoreU(values[part], Tag(), &out.at(index, part));
}

// Returns where the first block starts that `Look` leaves uncertain, or else `end`. A block of
// floats is started before the one before it is tested, since its chain of steps is longer than a
// CPU looks ahead. Pairs of doubles leave no registers for that.
template <class Look, class Out, class... Args>
TRUEVEC_OUT_OF_LINE std::size_t run_while_certain(std::size_t begin, std::size_t end, Out out,
                                                  Args... args) {
  constexpr bool kLooksAhead = std::is_same_v<Float, float>;
  decltype(look_at_block<Look>(begin, args...)) halves;
  if constexpr (kLooksAhead) halves = look_at_block<Look>(begin, args...);
  // The quick test is best done first, which frees its registers for the next block.
  constexpr bool kRoundsFirst = std::is_same_v<std::decay_t<decltype(halves[0][0])>, Lanes>;
  for (std::size_t i = begin; i < end; i += kStride) {
    // Without braces it would call std::array's constructor, which is not compiled for this target.
    decltype(round_halves(halves)) rounded{};
    if constexpr (kRoundsFirst) rounded = round_halves(halves);
    auto next =
        look_at_block<Look>(kLooksAhead ? std::min(i + kStride, end - kStride) : i, args...);
    if constexpr (!kRoundsFirst) rounded = round_halves(kLooksAhead ? halves : next);
    if (!hn::AllTrue(Tag(), rounded.certain)) [[unlikely]]
      return i;
    store(rounded.values, out, i);
    halves = next;
  }
  return end;
}

void each_lane_of(hn::Mask<Tag> mask, auto visit) {
  std::array<std::uint8_t, 8> bytes{};
  hn::StoreMaskBits(Tag(), mask, bytes.data());
  std::uint64_t rest = 0;
  for (std::size_t i = 0; 8 * i < kStride; ++i) rest |= std::uint64_t{bytes[i]} << 8 * i;
  for (; rest != 0; rest &= rest - 1) visit(static_cast<std::size_t>(std::countr_zero(rest)));
}

// Nothing reaches `out` until every lane is settled, since it may be an input.
template <class F, class Values, class Out, class... Args>
TRUEVEC_OUT_OF_LINE void settle_lanes(const Rounded<Values, hn::Mask<Tag>>& rounded,
                                      std::size_t index, Out out, Args... args) {
  const auto uncertain = hn::Not(rounded.certain);
  std::array<typename F::Results, kStride> results;
  each_lane_of(uncertain, [&](std::size_t lane) {
    results[lane] =
        scalar::later_stages<F>(element_of(index + lane, args...), /*rechecked=*/!F::kIsCompact);
  });
  store(rounded.values, out, index);
  each_lane_of(uncertain, [&](std::size_t lane) { set_element(out, index + lane, results[lane]); });
}

template <class F>
void store_or_settle(auto rounded, std::size_t index, const auto& out, const auto&... args) {
  if (hn::AllTrue(Tag(), rounded.certain)) [[likely]] {
    store(rounded.values, out, index);
  } else {
    settle_lanes<F>(rounded, index, out, args...);
  }
}

template <class F, class Out, class... Args>
TRUEVEC_OUT_OF_LINE void recheck_blocks(std::size_t begin, std::size_t end, Out out, Args... args) {
  for (std::size_t i = begin; i < end; i += kStride)
    store_or_settle<F>(round_halves(look_at_block<LastLook<F>>(i, args...)), i, out, args...);
}

// `Look` takes the blocks that it can, and `later` the rest.
template <class Look, class Later, class... Arrays>
auto first_try(Later later, const Arrays&... arrays) {
  return [later, backoff = Backoff<kStride>(), &arrays...](std::size_t begin,
                                                           std::size_t end) mutable {
    const auto look = [&](std::size_t from) {
      return run_while_certain<Look>(from, end, arrays...);
    };
    backoff.run(begin, end, look, later);
  };
}

template <class F, class Out, class... Args>
void run_blocks(std::size_t count, Out out, Args... args) {
  const auto last = [&](std::size_t begin, std::size_t end) {
    recheck_blocks<F>(begin, end, out, args...);
  };
  auto by_ends = [&] {
    // On everyday data a short polynomial in floats rounds nowhere, and its ends are half its work.
    if constexpr (!F::kIsDouble && F::kTape.input_count <= 3 &&
                  F::kFacts[F::kTape.outputs[0]].is.polynomial) {
      return first_try<EndsLook<F>>(first_try<ExactLook<F>>(last, out, args...), out, args...);
    } else {
      return first_try<EndsLook<F>>(last, out, args...);
    }
  }();
  if constexpr (kHasApproximation<F>) {
    first_try<QuickLook<F>>(by_ends, out, args...)(0, count);
  } else {
    by_ends(0, count);
  }
}

// A compact form has only its estimate in lanes.
template <class F, class Out, class... Args>
TRUEVEC_FLATTEN void run_compact_blocks(std::size_t end, Out out, Args... args) {
  for (std::size_t i = 0; i < end; i += kStride)
    store_or_settle<F>(round_halves(look_at_halves_in_turn<EndsLook<F>>(i, args...)), i, out,
                       args...);
}

inline std::array<Block, 1> block_of(Shared<1> number, std::size_t /*index*/) {
  return {hn::Set(Tag(), number.numbers[0])};
}
template <std::size_t Width>
auto block_of(const Separated<const Float, Width>& arrays, std::size_t index) {
  return array_of<Width>([&](auto part) { return hn::LoadU(Tag(), &arrays.at(index, part)); });
}

template <class F, class Out, class... Args>
TRUEVEC_FLATTEN void run_native_blocks(std::size_t end, Out out, Args... args) {
  std::size_t i = 0;
  const auto run_block = [&](std::size_t at) {
    store(each_of(native(F(), joined(block_of(args, at)...)),
                  [](Block block) { return canonical(block); }),
          out, at);
  };
  for (; i + 2 * kStride <= end; i += 2 * kStride) {
    run_block(i);
    run_block(i + kStride);
  }
  if (i < end) run_block(i);
}

template <class F, class Out, class... Args>
void run_elements(std::size_t count, Out out, Args... args) {
  std::size_t in_blocks = count - count % kStride;
  if constexpr (kIsNative<F, Block>) {
    run_native_blocks<F>(in_blocks, out, args...);
  } else if constexpr (F::kIsCompact) {
    run_compact_blocks<F>(in_blocks, out, args...);
  } else if constexpr (F::kIsAlgebraic || !F::kIsDouble) {
    run_blocks<F>(in_blocks, out, args...);
  } else {
    in_blocks = 0;  // An angle in doubles looks up a table.
  }
  for (std::size_t i = in_blocks; i < count; ++i)
    set_element(out, i, scalar::evaluate_out_of_line<F>(element_of(i, args...)));
}
