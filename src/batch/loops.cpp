// Compiles the kernels and their loops for each SIMD target, and picks one at run time.
#include "batch/loops.hpp"

#include <algorithm>
#include <array>

#include "single/stages.hpp"

#ifdef TRUEVEC_WITHOUT_HIGHWAY
#define HWY_NAMESPACE portable
#define HWY_BEFORE_NAMESPACE() static_assert(true)
#define HWY_AFTER_NAMESPACE() static_assert(true)
#define HWY_EXPORT(x) static_assert(true)
#define HWY_DYNAMIC_DISPATCH(x) portable::x
#define HWY_ONCE 1
#else
// Vectors of unknown size cannot be members of a struct. Those CPUs run NEON or the scalar loop.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)

// Highway includes this file again for each target, with HWY_NAMESPACE naming it.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "batch/loops.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
#endif

HWY_BEFORE_NAMESPACE();
namespace truevec::HWY_NAMESPACE {

#include "batch/elements.inl"

// The emulated targets are no faster than scalars, and demote an overflow to the largest float.
#if HWY_HAVE_FLOAT64 && HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128
#include "batch/lanes.inl"
#include "kernels/kernels.inl"

#include "kernels/conversions.inl"

#include "batch/simd_loop.inl"
#include "batch/swizzle_loop.inl"
#else
#include "batch/scalar_loop.inl"
#endif

const Loops* loops() {
  static constexpr Loops kLoops{
      .add = loop<Add, scalar::Add>,
      .subtract = loop<Subtract, scalar::Subtract>,
      .negate = loop<Negate, scalar::Negate>,
      .scale = loop<Scale, scalar::Scale>,
      .add_scaled = loop<AddScaled, scalar::AddScaled>,
      .lerp = loop<Lerp, scalar::Lerp>,
      .dot = loop<Dot, scalar::Dot>,
      .cross = loop<Cross, scalar::Cross>,
      .triple = loop<Triple, scalar::Triple>,
      .length_squared = loop<LengthSquared, scalar::LengthSquared>,
      .length = loop<Length, scalar::Length>,
      .distance_squared = loop<DistanceSquared, scalar::DistanceSquared>,
      .distance = loop<Distance, scalar::Distance>,
      .normalize = loop<Normalize, scalar::Normalize>,
      .reflect = loop<Reflect, scalar::Reflect>,
      .reflect_scaled = loop<ReflectScaled, scalar::ReflectScaled>,
      .project = loop<Project, scalar::Project>,
      .projection_length = loop<ProjectionLength, scalar::ProjectionLength>,
      .cos_angle = loop<CosAngle, scalar::CosAngle>,
      .angle = loop<Angle, scalar::Angle>,
      .triangle_normal = loop<TriangleNormal, scalar::TriangleNormal>,
      .swizzle = swizzle,
  };
  return &kLoops;
}

}  // namespace truevec::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace truevec {

HWY_EXPORT(loops);

const Loops& best_loops() { return *HWY_DYNAMIC_DISPATCH(loops)(); }

}  // namespace truevec
#endif
