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
template <class Look, bool LooksAhead, class Out, class... Args>
TRUEVEC_OUT_OF_LINE std::size_t run_while_certain(std::size_t begin, std::size_t end, Out out,
                                                  Args... args) {
  decltype(look_at_block<Look>(begin, args...)) halves;
  if constexpr (LooksAhead) halves = look_at_block<Look>(begin, args...);
  // The quick test is best done first, which frees its registers for the next block.
  constexpr bool kRoundsFirst =
      std::is_same_v<typename decltype(halves)::value_type, std::array<Lanes, Out::kWidth>>;
  for (std::size_t i = begin; i < end; i += kStride) {
    // Without braces it would call std::array's constructor, which is not compiled for this target.
    decltype(round_halves(halves)) rounded{};
    if constexpr (kRoundsFirst && LooksAhead) rounded = round_halves(halves);
    auto next = look_at_block<Look>(LooksAhead ? std::min(i + kStride, end - kStride) : i, args...);
    if constexpr (!kRoundsFirst || !LooksAhead) rounded = round_halves(LooksAhead ? halves : next);
    if (!hn::AllTrue(Tag(), rounded.certain)) [[unlikely]]
      return i;
    store(rounded.values, out, i);
    halves = next;
  }
  return end;
}

template <class F, class Out, class... Args>
TRUEVEC_OUT_OF_LINE void recheck_blocks(Job& job, std::size_t begin, std::size_t end, Out out,
                                        Args... args) {
  for (std::size_t i = begin; i < end; i += kStride) {
    auto rounded = round_halves(look_at_block<RecheckLook<F>>(i, args...));
    job.defer(i, lanes_not_in(rounded.certain));
    store(rounded.values, out, i);
    job.make_room();
  }
}

// `stage` takes the blocks that it can, and `later` the rest.
auto first_try(auto stage, auto later) {
  return [=, backoff = Backoff<kStride>()](std::size_t begin, std::size_t end) mutable {
    backoff.run(
        begin, end, [&](std::size_t from) { return stage(from, end); }, later);
  };
}

inline auto in_general_loop(Job& job, AnyLook look) {
  return [&job, look](std::size_t begin, std::size_t end) {
    return job.run_while_certain(look, begin, end);
  };
}

inline auto later_looks(Job& job, const Plan& plan) {
  return first_try(in_general_loop(job, plan.specials),
                   [&job](std::size_t begin, std::size_t end) { job.recheck(begin, end); });
}

// For a compact form that has no loop of its own.
TRUEVEC_NO_INLINE inline void run_job(Job& job, const Plan& plan, std::size_t count) {
  const std::size_t end = count - count % kStride;
  first_try(in_general_loop(job, plan.estimate), later_looks(job, plan))(0, end);
  job.finish(end, count);
}

template <class F, bool OwnLaterLoops, class Out, class... Args>
void run_blocks(std::size_t count, Out out, Args... args) {
  const auto in_own_loop = [&]<class Look, bool LooksAhead>(Look, std::bool_constant<LooksAhead>) {
    return [&](std::size_t begin, std::size_t end) {
      return run_while_certain<Look, LooksAhead>(begin, end, out, args...);
    };
  };
  // Pairs of doubles leave no registers to look ahead.
  const auto first =
      in_own_loop(std::conditional_t<kHasApproximation<F>, QuickLook<F>, EndsLook<F>>(),
                  std::bool_constant < !F::kIsDouble && !F::kIsCompact > ());
  const std::size_t end = count - count % kStride, doubted = end == 0 ? 0 : first(0, end);
  if (doubted == (F::kIsCompact ? count : end)) [[likely]]
    return;

  Job job(kPlanOf<F>, out, args...);
  auto later = [&] {
    if constexpr (!OwnLaterLoops) {
      return later_looks(job, kPlanOf<F>);
    } else {
      const auto last = [&](std::size_t from, std::size_t to) {
        if constexpr (F::kIsDouble || !F::kIsAlgebraic) {
          job.recheck(from, to);
        } else {
          recheck_blocks<F>(job, from, to, out, args...);
        }
      };
      const auto specials =
          in_own_loop(std::conditional_t<kCannotCancel<F>, TrustedLook<F>, SpecialLook<F>>(),
                      std::bool_constant<kCannotCancel<F>>());
      // On everyday data a short polynomial in floats rounds nowhere, and its ends are half its
      // work.
      if constexpr (!F::kIsDouble && F::kTape.input_count <= 3 &&
                    F::kFacts[F::kTape.outputs[0]].is.polynomial) {
        return first_try(specials, first_try(in_own_loop(ExactLook<F>(), std::false_type()), last));
      } else {
        return first_try(specials, last);
      }
    }
  }();
  first_try(first, later)(doubted, end);
  job.finish(end, F::kIsCompact ? count : end);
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

// Too few CPUs lack fused multiply-add for later loops to be worth their code there.
template <class F, bool IsPacked, class Out, class... Args>
void run_in_lanes(std::size_t count, Out out, Args... args) {
  std::size_t done = count - count % kStride;
  if constexpr (kIsNative<F, Block>) {
    run_native_blocks<F>(done, out, args...);
  } else if constexpr (F::kIsCompact && !(IsPacked && (... || (Args::kStep == 0)))) {
    Job job(kPlanOf<F>, out, args...);
    return run_job(job, kPlanOf<F>, count);
  } else if constexpr (F::kIsCompact) {  // What depends on the shared shape is computed once.
    return run_blocks<F, false>(count, out, args...);
  } else if constexpr (F::kIsAlgebraic || !F::kIsDouble) {
    run_blocks<F, IsPacked && HWY_NATIVE_FMA>(count, out, args...);
  } else {
    done = 0;  // An angle in doubles looks up a table.
  }
  for (std::size_t i = done; i < count; ++i)
    set_element(out, i, scalar::evaluate_out_of_line<F>(element_of(i, args...)));
}
