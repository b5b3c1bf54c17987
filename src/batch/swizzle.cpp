#include "batch/swizzle.hpp"

#include "batch/loops.hpp"
#include "kernels/attributes.hpp"
#include "kernels/bits.hpp"
#include "kernels/scalar.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "batch/swizzle.cpp"
#include "batch/targets.hpp"

HWY_BEFORE_NAMESPACE();
namespace truevec::batch::HWY_NAMESPACE {
namespace {

#if TRUEVEC_LANES > 1
#include "batch/lanes.inl"
#include "batch/operands.inl"
#include "kernels/kernels.inl"

#include "batch/blocks.inl"
#include "kernels/conversions.inl"

// Where the ratio is a float, one binary32 product is the correctly rounded result.
void times_floats(std::size_t end, Packed<float> out, const float* in, const Swizzle how) {
  for (std::size_t i = 0; i < end; i += kBlock) {
    std::array<Floats, 3> v{};
    hn::LoadInterleaved3(FloatTag(), in + 3 * i, v[0], v[1], v[2]);
    const auto along = [&](std::size_t axis) {
      return canonical(
          hn::Mul(v[how.source[axis]], load(static_cast<float>(how.numerator[axis]), 0)));
    };
    store(Vec3{along(0), along(1), along(2)}, out, i);
  }
}

void times_ratios(std::size_t end, Packed<float> out, const float* in, const Swizzle how) {
  for (std::size_t i = 0; i < end; i += kBlock) {
    const auto lower = widen(Packed<const float>{in}, i),
               upper = widen(Packed<const float>{in}, i + kHalf);
    const std::array lowers{lower.x, lower.y, lower.z}, uppers{upper.x, upper.y, upper.z};
    const auto along = [&](std::size_t axis) {
      const Lanes numerator(how.numerator[axis]), denominator(how.denominator);
      return canonical(narrow(times_small_ratio(lowers[how.source[axis]], numerator, denominator),
                              times_small_ratio(uppers[how.source[axis]], numerator, denominator)));
    };
    store(Vec3{along(0), along(1), along(2)}, out, i);
  }
}

TRUEVEC_FLATTEN std::size_t swizzle_on_target(std::size_t count, float* out, const float* in,
                                              const Swizzle& how) {
  const std::size_t end = count - count % kBlock;
  if (how.denominator == 1 && static_cast<float>(how.numerator[0]) == how.numerator[0]) {
    times_floats(end, {out}, in, how);
  } else {
    times_ratios(end, {out}, in, how);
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
}  // namespace truevec::batch::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace truevec::batch {

HWY_EXPORT(swizzle_on_target);

std::size_t swizzle(std::size_t count, float* out, const float* in, const Swizzle& how) {
  return HWY_DYNAMIC_DISPATCH(swizzle_on_target)(count, out, in, how);
}

}  // namespace truevec::batch
#endif
