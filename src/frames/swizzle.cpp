#include "frames/swizzle.hpp"

#include "stages/scalar.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "frames/swizzle.cpp"
#include "simd/targets.hpp"

HWY_BEFORE_NAMESPACE();
namespace truevec::frames::HWY_NAMESPACE {
namespace {

#if TRUEVEC_LANES > 1
#include "stages/in_lanes.inl"

#include "frames/kernels.inl"
#include "simd/blocks.inl"

// Where the ratio is a float, one binary32 product is the correctly rounded result.
void times_floats(std::size_t end, float* out, const float* in, const Swizzle how) {
  for (std::size_t i = 0; i < end; i += kBlock<float>) {
    std::array<Floats, 3> v{};
    hn::LoadInterleaved3(FloatTag(), in + 3 * i, v[0], v[1], v[2]);
    const auto along = [&](std::size_t axis) {
      return canonical(hn::Mul(v[how.source[axis]],
                               hn::Set(FloatTag(), static_cast<float>(how.numerator[axis]))));
    };
    store_vectors(std::array{along(0), along(1), along(2)}, out + 3 * i);
  }
}

void times_ratios(std::size_t end, float* out, const float* in, const Swizzle how) {
  for (std::size_t i = 0; i < end; i += kBlock<float>) {
    const std::array lowers = load_vectors(in + 3 * i),
                     uppers = load_vectors(in + 3 * (i + kBlock<double>));
    const auto along = [&](std::size_t axis) {
      const Lanes numerator(how.numerator[axis]), denominator(how.denominator);
      return canonical(narrow(times_small_ratio(lowers[how.source[axis]], numerator, denominator),
                              times_small_ratio(uppers[how.source[axis]], numerator, denominator)));
    };
    store_vectors(std::array{along(0), along(1), along(2)}, out + 3 * i);
  }
}

TRUEVEC_FLATTEN std::size_t swizzle_on_target(std::size_t count, float* out, const float* in,
                                              const Swizzle& how) {
  const std::size_t end = count - count % kBlock<float>;
  if (how.denominator == 1 && static_cast<float>(how.numerator[0]) == how.numerator[0]) {
    times_floats(end, out, in, how);
  } else {
    times_ratios(end, out, in, how);
  }
  return end;
}
#else
std::size_t swizzle_on_target(std::size_t /*count*/, float* /*out*/, const float* /*in*/,
                              const Swizzle& /*how*/) {
  return 0;
}
#endif

}  // namespace
}  // namespace truevec::frames::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace truevec::frames {

HWY_EXPORT(swizzle_on_target);

std::size_t swizzle(std::size_t count, float* out, const float* in, const Swizzle& how) {
  return HWY_DYNAMIC_DISPATCH(swizzle_on_target)(count, out, in, how);
}

}  // namespace truevec::frames
#endif
