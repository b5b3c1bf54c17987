// Compiles the kernels and their loops for each SIMD target, and picks one at run time.
#include "batch/loops.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "batch/backoff.hpp"
#include "single/stages.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "batch/loops.cpp"
#include "batch/targets.hpp"

HWY_BEFORE_NAMESPACE();
namespace truevec::batch::HWY_NAMESPACE {
namespace {

#include "batch/operands.inl"

#if TRUEVEC_LANES > 1
#include "batch/lanes.inl"
#include "kernels/kernels.inl"

#include "batch/block_rounding.inl"
#include "batch/blocks.inl"
#include "batch/looks.inl"
#include "batch/simd_loop.inl"
#else
#include "batch/scalar_loop.inl"
#endif

#include "batch/loop_table.inl"

const Loops* loops() {
  using V = Vec3f;
  static constexpr Loops kLoops{
      .target = TRUEVEC_TARGET_NAME,
      .add = LoopOf<Add, scalar::Add, V(V, V)>(),
      .subtract = LoopOf<Subtract, scalar::Subtract, V(V, V)>(),
      .negate = LoopOf<Negate, scalar::Negate, V(V)>(),
      .scale = LoopOf<Scale, scalar::Scale, V(V, float)>(),
      .add_scaled = LoopOf<AddScaled, scalar::AddScaled, V(V, V, float)>(),
      .lerp = LoopOf<Lerp, scalar::Lerp, V(V, V, float)>(),
      .dot = LoopOf<Dot, scalar::Dot, float(V, V)>(),
      .cross = LoopOf<Cross, scalar::Cross, V(V, V)>(),
      .triple = LoopOf<Triple, scalar::Triple, float(V, V, V)>(),
      .length_squared = LoopOf<LengthSquared, scalar::LengthSquared, float(V)>(),
      .length = LoopOf<Length, scalar::Length, float(V)>(),
      .distance_squared = LoopOf<DistanceSquared, scalar::DistanceSquared, float(V, V)>(),
      .distance = LoopOf<Distance, scalar::Distance, float(V, V)>(),
      .normalize = LoopOf<Normalize, scalar::Normalize, V(V)>(),
      .reflect = LoopOf<Reflect, scalar::Reflect, V(V, V)>(),
      .reflect_scaled = LoopOf<ReflectScaled, scalar::ReflectScaled, V(V, V, float)>(),
      .project = LoopOf<Project, scalar::Project, V(V, V)>(),
      .projection_length = LoopOf<ProjectionLength, scalar::ProjectionLength, float(V, V)>(),
      .cos_angle = LoopOf<CosAngle, scalar::CosAngle, float(V, V)>(),
      .angle = LoopOf<Angle, scalar::Angle, float(V, V)>(),
      .triangle_normal = LoopOf<TriangleNormal, scalar::TriangleNormal, V(V, V, V)>(),
  };
  return &kLoops;
}

}  // namespace
}  // namespace truevec::batch::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace truevec::batch {

HWY_EXPORT(loops);

const Loops& best_loops() { return *HWY_DYNAMIC_DISPATCH(loops)(); }

}  // namespace truevec::batch
#endif
