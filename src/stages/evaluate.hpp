// Runs a formula on one input: each stage in turn, until every output is certain. It assumes the
// default floating-point state.
#pragma once

#include <functional>

#include "exact/settle.hpp"
#include "stages/scalar.hpp"
#include "stages/stage.hpp"
#include "stages/tuned/angle.hpp"

namespace truevec::scalar {

// Whether the fast stages may take these inputs.
template <class F>
bool is_moderate(const auto& inputs) {
  if (kLimitOf<F> == formula::kNoLimit) return true;
  constexpr std::uint64_t kLeast = bits_of(power_of_two(-kLimitOf<F>)) << 1,
                          kMost = bits_of(power_of_two(kLimitOf<F>)) << 1;
  return std::ranges::all_of(inputs, [](double input) {
    const std::uint64_t size = bits_of(input) << 1;
    return size - kLeast <= kMost - kLeast || size == 0;
  });
}

template <class Float, std::size_t Count>
std::array<double, Count> widened(const std::array<Float, Count>& inputs) {
  return each_of(inputs, [](Float input) { return double{input}; });
}

template <class F, std::size_t Count>
std::optional<typename F::Results> results_if_certain(
    const std::array<Enclosure<double>, Count>& ends) {
  using Float = typename F::Float;
  typename F::Results results{};
  const bool certain = [&]<std::size_t... I>(std::index_sequence<I...>) {
    if constexpr (F::kIsSign) {
      const std::optional<int> sign = signum_if_certain(ends[0]);
      results[0] = static_cast<Float>(sign.value_or(0));
      return sign.has_value();
    } else if constexpr (F::kIsPredicate) {
      std::optional<bool> holds;
      results[0] = ((holds = sign_if_certain(ends[I])).value_or(false) && ...) ? 1 : 0;
      return holds.has_value();
    } else {
      return (ends_agree(results[I] = static_cast<Float>(ends[I].one_end),
                         static_cast<Float>(ends[I].other_end)) &&
              ...);
    }
  }
  (std::make_index_sequence<Count>());
  return certain ? std::optional(results) : std::nullopt;
}

// The outputs, as far as they are known. Of a slack only the sign is kept.
template <class F>
struct Progress {
  using Float = typename F::Float;

  // Takes what these ends settle, and returns whether that was all.
  bool learn(const typename F::template PerOutput<Enclosure<double>>& ends) {
    array_of<F::kTape.output_count>([&](auto i) {
      std::optional<Float> known;
      if constexpr (F::kIsSign) {
        if (const auto sign = signum_if_certain(ends[i])) known = static_cast<Float>(*sign);
      } else if constexpr (F::kIsPredicate) {
        if (const auto holds = sign_if_certain(ends[i])) known = *holds ? Float{1} : Float{-1};
      } else {
        known = round_if_certain<Float>(ends[i]);
      }
      if (known) outputs[i] = *known, in_doubt &= ~(1U << i);
      return 0;
    });
    return in_doubt == 0;
  }

  // The same for those that are zeros, infinities or NaN.
  bool learn_specials(const typename F::template PerOutput<double>& found) {
    for (std::size_t i = 0; i < found.size(); ++i) {
      if (found[i] != 0 && is_finite(found[i])) continue;
      outputs[i] = canonical(static_cast<Float>(found[i])), in_doubt &= ~(1U << i);
    }
    return in_doubt == 0;
  }

  [[nodiscard]] typename F::Results results() const {
    if constexpr (F::kIsSign) {
      return {is_finite(outputs[0]) ? outputs[0] + 0 : kCanonicalNan<Float>};
    } else if constexpr (F::kIsPredicate) {
      return {std::ranges::all_of(outputs, [](Float slack) { return slack >= 0; }) ? Float{1}
                                                                                   : Float{0}};
    } else {
      return outputs;
    }
  }

  typename F::template PerOutput<Float> outputs{};
  unsigned in_doubt = (1U << F::kTape.output_count) - 1;
};

// The double that is a + b, or else the odd one of the two beside it. It lies on the same side of
// every midpoint between floats as the sum does.
inline double sum_rounded_to_odd(double a, double b) {
  const double sum = plus_keeping_zero(a, b), residual = sum_residual(a, b, sum);
  if (!(abs(residual) > 0)) return sum;
  return std::bit_cast<double>((bits_of(sum) - (has_sign(sum) != has_sign(residual) ? 1 : 0)) | 1);
}

// Ends that round to Float as the pair's own do.
template <class Float>
auto ends_for(const Pair<double>& pair) {
  if constexpr (std::is_same_v<Float, double>) {
    return ends_of(pair);
  } else {
    return Enclosure<double>{sum_rounded_to_odd(pair.high, pair.low - pair.bound),
                             sum_rounded_to_odd(pair.high, pair.low + pair.bound)};
  }
}

template <class F>
auto ends_in_pairs(F form, const typename F::template PerInput<double>& inputs) {
  if constexpr (F::kIsDouble) {
    return recheck(form, inputs);
  } else {
    return each_of(measured_pairs<F>(inputs), ends_for<float>);
  }
}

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

// These two are compiled once for each formula, in evaluate.cpp and compact.cpp.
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
