// Runs a single call with a vector's three components side by side. If the formula treats the axes
// alike, lane i holds the arguments turned i times, and finds component i as its x.

// An argument in lanes. A scalar fills them all.
template <class Arg, class Vector>
struct Held {
  Vector lanes;
};

template <class Float>
auto held(const Vec3<Float>& v) {
  return Held<Vec3<Float>, decltype(in_lanes(v))>{in_lanes(v)};
}
auto held(const auto& scalar) {
  return Held<decltype(scalar.value), decltype(in_lanes(scalar.value))>{in_lanes(scalar.value)};
}

template <class Float, class Vector>
Vec3<Float> released(Held<Vec3<Float>, Vector> v) {
  return as_vector(v.lanes);
}
template <std::floating_point Float, class Vector>
Float released(Held<Float, Vector> scalar) {
  return hn::GetLane(scalar.lanes);
}

template <class Float, class Vector>
auto turning(Held<Vec3<Float>, Vector> v) {
  const Lanes xyz = widened(v.lanes);
  return std::array{xyz, Lanes({_mm256_permute4x64_pd(xyz.raw.raw, 0x09)}),
                    Lanes({_mm256_permute4x64_pd(xyz.raw.raw, 0x52)})};
}
template <std::floating_point Float, class Vector>
auto turning(Held<Float, Vector> scalar) {
  return std::array{widened(scalar.lanes)};
}

// A componentwise formula needs no turning.
template <class F>
using FormInLanes =
    std::conditional_t<formula::is_componentwise(F::kTape), typename F::OneComponent, F>;

template <class F, class... Args>
auto inputs_of(Args... args) {
  if constexpr (formula::is_componentwise(F::kTape)) {
    return std::array{widened(args.lanes)...};
  } else {
    return joined(turning(args)...);
  }
}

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
