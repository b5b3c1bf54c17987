// The single forms of the vector operations.
#include <truevec/operations.hpp>

#include <array>
#include <cstring>

#include "single/dispatch.hpp"
#include "single/stages.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "single/operations.cpp"
#include "batch/targets.hpp"

#if TRUEVEC_LANES == 4
HWY_BEFORE_NAMESPACE();
namespace truevec::wide {
namespace {

#include "batch/lanes.inl"
#include "kernels/kernels.inl"

#include "single/wide_lanes.inl"

#include "single/wide_rounding.inl"
#include "single/wide_stages.inl"

}  // namespace
}  // namespace truevec::wide
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace truevec {

namespace {

// For a number or a predicate, where lanes gain nothing.
template <class Kernel, class... Args>
TRUEVEC_FLATTEN auto call(Args... args) noexcept {
  if (float_state_is_default()) [[likely]]
    return scalar::evaluate<Kernel>(args...);
  return call_with_state_reset(&scalar::evaluate<Kernel, Args...>, args...);
}

#if TRUEVEC_HAS_WIDE
#define TRUEVEC_BEST(Kernel, ...)                                 \
  best_call<wide::run<wide::Kernel, scalar::Kernel, __VA_ARGS__>, \
            scalar::evaluate<scalar::Kernel, __VA_ARGS__>>()
#else
#define TRUEVEC_BEST(Kernel, ...) call<scalar::Kernel, __VA_ARGS__>
#endif

}  // namespace

Vec3f add(Vec3f a, Vec3f b) noexcept { return TRUEVEC_BEST(Add, Vec3f, Vec3f)(a, b); }
Vec3f subtract(Vec3f a, Vec3f b) noexcept { return TRUEVEC_BEST(Subtract, Vec3f, Vec3f)(a, b); }
Vec3f negate(Vec3f v) noexcept { return TRUEVEC_BEST(Negate, Vec3f)(v); }
Vec3f scale(Vec3f v, FloatArgument s) noexcept {
  return TRUEVEC_BEST(Scale, Vec3f, float)(v, s.value);
}
Vec3f add_scaled(Vec3f a, Vec3f b, FloatArgument s) noexcept {
  return TRUEVEC_BEST(AddScaled, Vec3f, Vec3f, float)(a, b, s.value);
}
Vec3f lerp(Vec3f a, Vec3f b, FloatArgument t) noexcept {
  return TRUEVEC_BEST(Lerp, Vec3f, Vec3f, float)(a, b, t.value);
}

float dot(Vec3f a, Vec3f b) noexcept { return call<scalar::Dot>(a, b); }
Vec3f cross(Vec3f a, Vec3f b) noexcept { return TRUEVEC_BEST(Cross, Vec3f, Vec3f)(a, b); }
float triple(Vec3f a, Vec3f b, Vec3f c) noexcept { return call<scalar::Triple>(a, b, c); }

float length_squared(Vec3f v) noexcept { return call<scalar::LengthSquared>(v); }
float length(Vec3f v) noexcept { return call<scalar::Length>(v); }
float distance_squared(Vec3f a, Vec3f b) noexcept { return call<scalar::DistanceSquared>(a, b); }
float distance(Vec3f a, Vec3f b) noexcept { return call<scalar::Distance>(a, b); }
Vec3f normalize(Vec3f v) noexcept { return TRUEVEC_BEST(Normalize, Vec3f)(v); }

Vec3f reflect(Vec3f v, Vec3f n) noexcept { return TRUEVEC_BEST(Reflect, Vec3f, Vec3f)(v, n); }
Vec3f reflect_scaled(Vec3f v, Vec3f n, FloatArgument s) noexcept {
  return TRUEVEC_BEST(ReflectScaled, Vec3f, Vec3f, float)(v, n, s.value);
}
Vec3f project(Vec3f v, Vec3f n) noexcept { return TRUEVEC_BEST(Project, Vec3f, Vec3f)(v, n); }
float projection_length(Vec3f v, Vec3f n) noexcept { return call<scalar::ProjectionLength>(v, n); }

float cos_angle(Vec3f a, Vec3f b) noexcept { return call<scalar::CosAngle>(a, b); }
float angle(Vec3f a, Vec3f b) noexcept { return call<scalar::Angle>(a, b); }
Vec3f triangle_normal(Vec3f a, Vec3f b, Vec3f c) noexcept {
  return TRUEVEC_BEST(TriangleNormal, Vec3f, Vec3f, Vec3f)(a, b, c);
}

bool is_valid(Vec3f v) noexcept { return is_finite(v.x) && is_finite(v.y) && is_finite(v.z); }
bool is_normalized(Vec3f v, FloatArgument tolerance) noexcept {
  return call<scalar::IsNormalized>(v, tolerance.value);
}
bool nearly_equal(Vec3f a, Vec3f b, FloatArgument tolerance) noexcept {
  return call<scalar::NearlyEqual>(a, b, tolerance.value);
}
bool within_cone(Vec3f a, Vec3f b, FloatArgument min_cosine) noexcept {
  return call<scalar::WithinCone>(a, b, min_cosine.value);
}

}  // namespace truevec
#endif
