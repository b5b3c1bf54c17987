// Runs a compact form over separate arrays. One loop serves them all, so each compiles only its
// estimate.

using FlatFunction = void (*)(const Float* inputs, Float* results);

struct Counts {
  std::size_t inputs, results;
};

template <class F, auto Stages, auto... More>
void on_flat_numbers(const Float* numbers, Float* results) {
  typename F::Inputs inputs;
  std::copy_n(numbers, inputs.size(), inputs.begin());
  std::ranges::copy(Stages(inputs, More...), results);
}

inline std::array<Float, formula::kMostOutputs> results_at(std::size_t index, FlatFunction stages,
                                                           Counts counts,
                                                           const Float* const* inputs) {
  std::array<Float, kMostNumbers> numbers{};
  std::array<Float, formula::kMostOutputs> results{};
  for (std::size_t i = 0; i < counts.inputs; ++i) numbers[i] = inputs[i][index];
  stages(numbers.data(), results.data());
  return results;
}

// Too few CPUs lack fused multiply-add to be worth these lanes' code.
#if TRUEVEC_LANES > 1 && HWY_NATIVE_FMA

inline constexpr bool kCompactInLanes = true;

using Estimate = void (*)(const Lanes* inputs, Enclosure<Lanes>* ends);

template <class F>
TRUEVEC_OUT_OF_LINE void estimate_in_lanes(const Lanes* inputs, Enclosure<Lanes>* ends) {
  const auto found =
      EndsLook<F>::at(array_of<F::kTape.input_count>([&](auto i) { return inputs[i]; }));
  array_of<F::kResultCount>([&](auto i) { return ends[i] = found[i], 0; });
}

// Takes `Taken` elements: a block, or one element in every lane.
template <std::size_t Taken>
void run_compact_block(std::size_t index, Estimate estimate, FlatFunction later_stages,
                       Counts counts, const Float* const* inputs, Float* const* outputs) {
  std::array<Lanes, kMostNumbers> lanes;
  std::array<std::array<Enclosure<Lanes>, formula::kMostOutputs>, kHalves> ends;
  for (std::size_t half = 0; half < kHalves; ++half) {
    for (std::size_t i = 0; i < counts.inputs; ++i) {
      lanes[i] = Taken == 1 ? Lanes(double{inputs[i][index]})
                            : load_lanes(inputs[i] + index + half * kBlock<double>);
    }
    estimate(lanes.data(), ends[half].data());
  }

  std::array<std::array<Float, kStride>, formula::kMostOutputs> results;
  auto certain = hn::FirstN(Tag(), kStride);
  for (std::size_t i = 0; i < counts.results; ++i) {
    const auto rounded =
        round_halves(array_of<kHalves>([&](auto half) { return std::array{ends[half][i]}; }));
    hn::StoreU(rounded.values[0], Tag(), results[i].data());
    certain = both(certain, rounded.certain);
  }
  each_lane_of(hn::AndNot(certain, hn::FirstN(Tag(), Taken)), [&](std::size_t lane) {
    const auto settled = results_at(index + lane, later_stages, counts, inputs);
    for (std::size_t i = 0; i < counts.results; ++i) results[i][lane] = settled[i];
  });
  for (std::size_t i = 0; i < counts.results; ++i)
    std::memcpy(outputs[i] + index, results[i].data(), Taken * sizeof(Float));
}

TRUEVEC_OUT_OF_LINE void run_compact(Estimate estimate, FlatFunction later_stages, Counts counts,
                                     std::size_t count, const Float* const* inputs,
                                     Float* const* outputs) {
  std::size_t i = 0;
  for (; i + kStride <= count; i += kStride)
    run_compact_block<kStride>(i, estimate, later_stages, counts, inputs, outputs);
  for (; i < count; ++i) run_compact_block<1>(i, estimate, later_stages, counts, inputs, outputs);
}

template <class F>
void compact_loop(std::size_t count, const Float* const* inputs, Float* const* outputs) {
  run_compact(estimate_in_lanes<F>, on_flat_numbers<F, scalar::later_stages<F>, false>,
              {F::kTape.input_count, F::kResultCount}, count, inputs, outputs);
}

#else

inline constexpr bool kCompactInLanes = false;

TRUEVEC_NO_INLINE void run_compact(FlatFunction stages, Counts counts, std::size_t count,
                                   const Float* const* inputs, Float* const* outputs) {
  for (std::size_t index = 0; index < count; ++index) {
    const auto results = results_at(index, stages, counts, inputs);
    for (std::size_t i = 0; i < counts.results; ++i) outputs[i][index] = results[i];
  }
}

template <class F>
void compact_loop(std::size_t count, const Float* const* inputs, Float* const* outputs) {
  run_compact(on_flat_numbers<F, scalar::evaluate_out_of_line<F> >,
              {F::kTape.input_count, F::kResultCount}, count, inputs, outputs);
}

#endif
