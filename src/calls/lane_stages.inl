// A formula's first two stages as functions on lanes in memory, for its plan and its single calls.

using Walk = void (*)(const Lanes* inputs, Enclosure<Lanes>* ends);

template <class F, class Result, auto Stage>
TRUEVEC_OUT_OF_LINE void run_stage(const Lanes* inputs, Result* results) {
  auto found = Stage(array_of<F::kTape.input_count>([&](auto i) { return inputs[i]; }));
  array_of<F::kTape.output_count>([&](auto i) { return results[i] = found[i], 0; });
}

template <class F>
using LanesOf = typename F::template PerInput<Lanes>;

template <class F>
auto estimate_of(const LanesOf<F>& inputs) {
  return estimate(F(), inputs);
}
template <class F>
auto recheck_of(const LanesOf<F>& inputs) {
  return recheck(F(), inputs);
}

// Every lane holds the same element.
TRUEVEC_OUT_OF_LINE inline void walk_alone(Walk walk, const formula::Tape& tape,
                                           const double* inputs, scalar::Enclosure<double>* ends) {
  std::array<Lanes, kMostInputs> lanes;
  for (std::size_t i = 0; i < tape.input_count; ++i) lanes[i] = Lanes(inputs[i]);
  std::array<Enclosure<Lanes>, formula::kMostOutputs> found;
  walk(lanes.data(), found.data());
  for (std::size_t i = 0; i < tape.output_count; ++i)
    ends[i] = {hn::GetLane(found[i].one_end.raw), hn::GetLane(found[i].other_end.raw)};
}

template <class F>
void stage_alone(scalar::Stage stage, const double* inputs, scalar::Enclosure<double>* ends) {
  using Ends = Enclosure<Lanes>;
  walk_alone(stage == scalar::Stage::kEstimate ? run_stage<F, Ends, estimate_of<F>>
                                               : run_stage<F, Ends, recheck_of<F>>,
             F::kTape, inputs, ends);
}
