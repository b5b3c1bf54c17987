// The arguments of a single call, with a vector's three components side by side. If the formula
// treats the axes alike, lane i holds the arguments turned i times, and finds component i as its x.

// An argument in lanes. A scalar fills them all.
template <class Arg, class Vector>
struct Held {
  Vector lanes;
};

template <class Arg>
auto held(Packed<Arg> arg) {
  return Held<Arg, HalfFloats>{{arg.lanes}};
}
inline auto held(const Vec3d& v) { return Held<Vec3d, hn::Vec<DoubleTag>>{in_lanes(v)}; }
inline auto held(DoubleArgument scalar) {
  return Held<double, hn::Vec<DoubleTag>>{in_lanes(scalar.value)};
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
