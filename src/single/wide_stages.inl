// Runs a kernel whose result is a vector, with the three components side by side. Every formula
// treats the axes alike, so lane i holds the arguments turned i times, and finds component i as its
// x.

// An argument in lanes. A scalar fills them all.
template <class Arg>
struct Held {
  HalfFloats lanes;
};

inline Vec3f released(Held<Vec3f> v) { return as_vector(v.lanes); }
inline float released(Held<float> scalar) { return hn::GetLane(scalar.lanes); }

inline Vec3<Lanes> turning(Held<Vec3f> v) {
  const Lanes xyz = widened(v.lanes);
  return {xyz, Lanes({_mm256_permute4x64_pd(xyz.raw.raw, 0x09)}),
          Lanes({_mm256_permute4x64_pd(xyz.raw.raw, 0x52)})};
}
inline Lanes turning(Held<float> scalar) { return widened(scalar.lanes); }

template <class Look, class Kernel, class... Args>
Enclosure<Lanes> ends_of(Held<Args>... args) {
  if constexpr (OfKind<Kernel, Componentwise>) {
    return Look::estimate(widened(args.lanes)...);
  } else {
    return Look::estimate(turning(args)...).x;
  }
}

// The first component of each vector, once the axes are turned `axis` times.
template <class Kernel, class... Args>
float settle_component(int axis, Args... args) {
  for (int turn = 0; turn < axis; ++turn) ((args = scalar::turned(args)), ...);
  if constexpr (OfKind<Kernel, Componentwise>) {
    return Kernel::settle(scalar::components(args).x...);
  } else {
    return Kernel::settle(args...);
  }
}

template <class Kernel, class ScalarKernel, class... Args>
TRUEVEC_OUT_OF_LINE HalfFloats run_later_stages(Held<Args>... args) noexcept {
  const Enclosure<Lanes> ends = ends_of<SecondLook<Kernel>, Kernel>(args...);
  const Vec3d one = as_vector(ends.one_end), other = as_vector(ends.other_end);
  const auto component = [&](int axis, double one_end, double other_end) {
    const auto rounded = scalar::round_if_certain(scalar::Enclosure<double>{one_end, other_end});
    return rounded ? *rounded : settle_component<ScalarKernel>(axis, released(args)...);
  };
  const float z = component(2, one.z, other.z);
  return {_mm_setr_ps(component(0, one.x, other.x), component(1, one.y, other.y), z, z)};
}

template <class Kernel, class ScalarKernel, class... Args>
HalfFloats run_stages(Held<Args>... args) {
  if constexpr (requires { Kernel::native(args.lanes...); }) {
    return canonical(Kernel::native(args.lanes...));
  } else {
    const Enclosure<Lanes> ends = ends_of<Kernel, Kernel>(args...);
    const HalfFloats rounded = narrowed(ends.one_end);
    if (is_certain(rounded, narrowed(ends.other_end))) [[likely]]
      return rounded;
    return run_later_stages<Kernel, ScalarKernel>(args...);
  }
}

template <class Kernel, class ScalarKernel, class... Args>
TRUEVEC_OUT_OF_LINE Vec3f run(Args... args) noexcept {
  return as_vector(run_stages<Kernel, ScalarKernel>(Held<Args>{in_lanes(args)}...));
}
