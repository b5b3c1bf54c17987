// Turns what the stages find into a form's results.
#pragma once

#include "stages/scalar.hpp"

namespace truevec::scalar {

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

}  // namespace truevec::scalar
