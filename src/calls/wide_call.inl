// Runs a single call across axes. It assumes the default floating-point state.

template <class F, class... Args>
auto rounded_or(auto otherwise, Enclosure<Lanes> first_output, Args... args) {
  std::array ends{first_output};
  refuse_immoderate<F>(ends, std::array{widened(args.lanes)...});
  auto result = narrowed<typename F::Float>(ends[0].one_end);
  if (hn::AllTrue(hn::DFromV<decltype(result)>(),
                  ends_agree(result, narrowed<typename F::Float>(ends[0].other_end)))) [[likely]]
    return result;
  return otherwise();
}

template <class F, class... Args>
TRUEVEC_OUT_OF_LINE auto run_later_stages(Args... args) noexcept {
  return rounded_or<F>(
      [&] { return in_lanes(call_later_stages<F>(/*rechecked=*/true, released(args)...)); },
      recheck(FormInLanes<F>(), inputs_of<F>(args...))[0], args...);
}

template <class F, class... Args>
auto run_stages(Args... args) {
  if constexpr (kIsNative<F, decltype(in_lanes(typename F::Float()))>) {
    return canonical(native(typename F::OneComponent(), std::array{args.lanes...})[0]);
  } else {
    return rounded_or<F>([&] { return run_later_stages<F>(args...); },
                         estimate(FormInLanes<F>(), inputs_of<F>(args...))[0], args...);
  }
}

template <class F, class... Args>
TRUEVEC_OUT_OF_LINE formula::ResultOf<F> call(Args... args) noexcept {
  const auto result = run_stages<F>(held(args)...);
  return released(Held<formula::ResultOf<F>, std::decay_t<decltype(result)>>{result});
}
