// Runs a formula on one input: each stage in turn, until every output is certain. It assumes the
// default floating-point state.
#pragma once

#include <functional>

#include "exact/settle.hpp"
#include "stages/inputs.hpp"
#include "stages/pair_ends.hpp"
#include "stages/progress.hpp"
#include "stages/stage.hpp"
#include "stages/tuned/angle.hpp"

namespace truevec::scalar {

extern template void expand(const formula::Tape&, const double*, Expanded<double>*);

template <class F>
bool try_specials(Progress<F>& progress, const typename F::Inputs& inputs) {
  return is_moderate<F>(finite_or_zero(widened(inputs))) &&
         progress.learn_specials(specials(F(), widened(inputs)));
}

template <class F>
bool try_expansions(Progress<F>& progress, const typename F::Inputs& inputs) {
  typename F::template PerOutput<Expanded<double>> found;
  expand(F::kTape, widened(inputs).data(), found.data());
  return progress.learn(each_of(found, [](const auto& it) {
    return ends_for<typename F::Float>(it.pair);
  })) || progress.learn_specials(each_of(found, [](const auto& it) { return it.special; }));
}

// The stages from pairs of doubles on. Returns the last that it needed. A compact form in floats
// goes straight to expansions, which are hardly slower than interpreted pairs.
template <class F>
Stage finish(Progress<F>& progress, const typename F::Inputs& inputs) {
  if (is_moderate<F>(inputs)) {
    if constexpr (F::kIsDouble || (F::kIsAlgebraic && !F::kIsCompact)) {
      if (progress.learn(ends_in_pairs(F(), widened(inputs)))) return Stage::kPairs;
    }
    if constexpr (F::kIsAlgebraic) {
      if (try_expansions(progress, inputs)) return Stage::kExpansions;
    }
  }
  exact::settle(F::kTape, inputs.data(), progress.outputs.data(), progress.in_doubt);
  return Stage::kExact;
}

template <class F>
inline constexpr bool kHasOwnRecheck = F::kIsAlgebraic && !F::kIsDouble;

// For an input that `estimate` left in doubt, and `recheck` too if `rechecked`. An angle has no
// recheck: zero passes the estimate, and any other is transcendental, so no tie.
template <class F>
TRUEVEC_OUT_OF_LINE typename F::Results later_stages(const typename F::Inputs& inputs,
                                                     bool rechecked) noexcept {
  Progress<F> progress;
  if (try_specials(progress, inputs)) return progress.results();
  if constexpr (kHasOwnRecheck<F>) {
    if (!rechecked && is_moderate<F>(inputs) && progress.learn(recheck(F(), widened(inputs))))
      return progress.results();
  }
  finish(progress, inputs);
  return progress.results();
}

// `otherwise` runs the later stages. A caller that has its inputs in registers can keep them there.
template <class F>
auto evaluate(const typename F::Inputs& inputs, auto finished, auto otherwise) {
  if constexpr (kIsNative<F, typename F::Float>) {
    return finished(each_of(native(F(), inputs), [](auto number) { return canonical(number); }));
  } else {
    if (is_moderate<F>(inputs)) [[likely]] {
      if (const auto results = results_if_certain<F>(estimate(F(), widened(inputs)))) [[likely]]
        return finished(*results);
    }
    return otherwise();
  }
}

template <class F>
typename F::Results evaluate(const typename F::Inputs& inputs) {
  return evaluate<F>(inputs, std::identity(),
                     [&] { return later_stages<F>(typename F::Inputs(inputs), false); });
}

template <class F>
TRUEVEC_OUT_OF_LINE typename F::Results evaluate_out_of_line(
    const typename F::Inputs& inputs) noexcept {
  return evaluate<F>(inputs);
}

// For a compact form in doubles, whose scalar stages lack fused multiply-add and run in a loop.
// `in_lanes` lends it the first two stages of its array form, and is null if there are none.
template <class F>
typename F::Results evaluate_with(auto in_lanes, const typename F::Inputs& inputs) {
  if (in_lanes == nullptr) return evaluate_out_of_line<F>(inputs);
  if (is_moderate<F>(inputs)) [[likely]] {
    for (const Stage stage : {Stage::kEstimate, Stage::kRecheck}) {
      typename F::template PerOutput<Enclosure<double>> ends;
      in_lanes(stage, inputs.data(), ends.data());
      if (const auto results = results_if_certain<F>(ends)) [[likely]]
        return *results;
    }
  }
  return later_stages<F>(inputs, /*rechecked=*/true);
}

// These are compiled once for each formula, in evaluate.cpp and compact.cpp.
#define TRUEVEC_OUT_OF_LINE_STAGES(how, ...)                                                     \
  how __VA_ARGS__::Results later_stages<__VA_ARGS__>(const __VA_ARGS__::Inputs&, bool) noexcept; \
  how __VA_ARGS__::Results evaluate_out_of_line<__VA_ARGS__>(const __VA_ARGS__::Inputs&) noexcept;
#define TRUEVEC_IN_BOTH_FORMATS(how, Form, name)                       \
  TRUEVEC_OUT_OF_LINE_STAGES(how, formula::Form<formula::name, float>) \
  TRUEVEC_OUT_OF_LINE_STAGES(how, formula::Form<formula::name, double>)
#define TRUEVEC_OPERATION(name, ...) TRUEVEC_IN_BOTH_FORMATS(extern template, Form, name)
#define TRUEVEC_PREDICATE TRUEVEC_OPERATION
#include "formula/operations.def"

}  // namespace truevec::scalar
