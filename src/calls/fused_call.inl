// Runs a single call that takes packed floats and has one output, in scalars with fused
// multiply-add. It assumes the default floating-point state.

template <class F, class... Args>
TRUEVEC_OUT_OF_LINE formula::ResultOf<F> run_later_stages(Args... args) noexcept {
  return call_later_stages<F>(/*rechecked=*/false, unwrapped(args)...);
}

template <class F, class... Args>
TRUEVEC_OUT_OF_LINE formula::ResultOf<F> call(Args... args) noexcept {
  static_assert(kLimitOf<F> == formula::kNoLimit);
  const auto [one, other] = estimate(F(), scalar::widened(numbers_in(args...)))[0];
  if constexpr (F::kIsPredicate) {
    if (const auto holds = scalar::sign_if_certain({one, other})) [[likely]]
      return *holds;
  } else {
    const auto result = static_cast<float>(one);
    if (scalar::ends_agree(result, static_cast<float>(other))) [[likely]]
      return result;
  }
  return run_later_stages<F>(args...);
}
