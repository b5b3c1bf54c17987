// Runs a single call for the sign of a homogeneous polynomial, beside the stages on plain doubles.
//
// If the inputs are multiples of 2^grid, the slack is a multiple of 2^(degree grid). So each stage
// also settles a zero if it finds the slack to be smaller than that.

#include "stages/sign_filter.inl"

// Whether the points agree along an axis on which every term has a difference, as on a floor.
template <class F, int Axis>
bool is_flat(const typename F::Inputs& inputs) {
  constexpr auto& kSteps = F::kTape.steps;
  constexpr auto kFirst = std::ranges::find(kSteps, Axis, &formula::Step::number) - kSteps.begin();
  return (kGrowthOf<F>.axes >> Axis & 1) != 0 && [&]<std::size_t... I>(std::index_sequence<I...>) {
    return ((F::kTape.steps[I].number != Axis || bits_of(inputs[I]) == bits_of(inputs[kFirst])) &&
            ...);
  }
  (std::make_index_sequence<F::kTape.input_count>());
}

// Floats have the sign that they have as doubles. This assumes the default floating-point state.
template <auto Formula, std::size_t Count>
TRUEVEC_OUT_OF_LINE Sign later_signs(const std::array<double, Count>& inputs, int grid) noexcept {
  using F = formula::Form<Formula, double>;
  static_assert(exact::fits_whole_digits(kGrowthOf<F>));
  if (scalar::is_moderate<F>(inputs)) {
    const auto [one, other] = estimate(F(), inputs)[0];
    if (const auto sign = scalar::signum_if_certain({one, other})) return static_cast<Sign>(*sign);
    if (exact::exponent_above(abs(one) + abs(other)) <= kGrowthOf<F>.degree * grid)
      return Sign::zero;
  }
  if (const auto sign = exact::whole_sign(F::kTape, inputs.data(), grid))
    return static_cast<Sign>(*sign);
  return scalar::shaped<F>(
      scalar::evaluate_out_of_line<formula::CompactForm<Formula, double>>(inputs));
}

template <auto Formula, class... Args>
TRUEVEC_OUT_OF_LINE Sign later_signs_of(int grid, const Args*... args) {
  return later_signs<Formula>(scalar::widened(calls::numbers_in(*args...)), grid);
}

template <auto Formula, class Float, class... Args>
TRUEVEC_OUT_OF_LINE Sign unfiltered_sign(Filtered<double> slack, const Args&... args) noexcept {
  using F = formula::Form<Formula, Float>;
  const auto inputs = calls::numbers_in(args...);
  // A value of zero shows that the inputs are finite.
  if (slack.value == 0 && (is_flat<F, 0>(inputs) || is_flat<F, 1>(inputs) || is_flat<F, 2>(inputs)))
    return Sign::zero;
  // The exact slack is at most twice the root of the limit.
  const int grid = exact::grid_of(inputs);
  if (exact::exponent_above(slack.limit) + 2 <= 2 * kGrowthOf<F>.degree * grid) return Sign::zero;
  return call_in_default_state(later_signs_of<Formula, Args...>, grid, &args...);
}

template <auto Formula, class Float, class... Args>
TRUEVEC_OUT_OF_LINE Sign sign_call(Args... args) noexcept {
  const Filtered<double> slack =
      filtered(formula::Form<Formula, Float>(), scalar::widened(calls::numbers_in(args...)));
  if (slack.value * slack.value > slack.limit) [[likely]]
    return has_sign(slack.value) ? Sign::negative : Sign::positive;
  return unfiltered_sign<Formula, Float>(slack, args...);
}
