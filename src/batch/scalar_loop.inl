// The loop of a target without binary64 lanes: one single call for each element.

using namespace scalar;  // NOLINT(google-build-using-namespace): its kernels are this target's.

template <class Kernel, class ScalarKernel, class Result, class... Args>
void loop(std::size_t count, Result* out, Args... args) {
  for (std::size_t i = 0; i < count; ++i)
    out[i] = scalar::evaluate<ScalarKernel>(element(args, i)...);
}

inline std::size_t swizzle(std::size_t /*count*/, Vec3f* /*out*/, const Vec3f* /*in*/,
                           const Swizzle& /*how*/) {
  return 0;
}
