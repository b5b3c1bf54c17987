#include <truevec/operations.hpp>

#include "single/float_state.hpp"
#include "single/stages.hpp"

namespace truevec {
namespace {

template <class Kernel, class... Args>
TRUEVEC_FLATTEN auto call(Args... args) {
  return call_in_default_state(&scalar::evaluate<Kernel, Args...>, args...);
}

}  // namespace

Vec3f add(Vec3f a, Vec3f b) noexcept { return call<scalar::Add>(a, b); }
Vec3f subtract(Vec3f a, Vec3f b) noexcept { return call<scalar::Subtract>(a, b); }
Vec3f negate(Vec3f v) noexcept { return call<scalar::Negate>(v); }
Vec3f scale(Vec3f v, FloatArgument s) noexcept { return call<scalar::Scale>(v, s.value); }
Vec3f add_scaled(Vec3f a, Vec3f b, FloatArgument s) noexcept {
  return call<scalar::AddScaled>(a, b, s.value);
}
Vec3f lerp(Vec3f a, Vec3f b, FloatArgument t) noexcept { return call<scalar::Lerp>(a, b, t.value); }

float dot(Vec3f a, Vec3f b) noexcept { return call<scalar::Dot>(a, b); }
Vec3f cross(Vec3f a, Vec3f b) noexcept { return call<scalar::Cross>(a, b); }
float triple(Vec3f a, Vec3f b, Vec3f c) noexcept { return call<scalar::Triple>(a, b, c); }

float length_squared(Vec3f v) noexcept { return call<scalar::LengthSquared>(v); }
float length(Vec3f v) noexcept { return call<scalar::Length>(v); }
float distance_squared(Vec3f a, Vec3f b) noexcept { return call<scalar::DistanceSquared>(a, b); }
float distance(Vec3f a, Vec3f b) noexcept { return call<scalar::Distance>(a, b); }
Vec3f normalize(Vec3f v) noexcept { return call<scalar::Normalize>(v); }

Vec3f reflect(Vec3f v, Vec3f n) noexcept { return call<scalar::Reflect>(v, n); }
Vec3f reflect_scaled(Vec3f v, Vec3f n, FloatArgument s) noexcept {
  return call<scalar::ReflectScaled>(v, n, s.value);
}
Vec3f project(Vec3f v, Vec3f n) noexcept { return call<scalar::Project>(v, n); }
float projection_length(Vec3f v, Vec3f n) noexcept { return call<scalar::ProjectionLength>(v, n); }

float cos_angle(Vec3f a, Vec3f b) noexcept { return call<scalar::CosAngle>(a, b); }
float angle(Vec3f a, Vec3f b) noexcept { return call<scalar::Angle>(a, b); }
Vec3f triangle_normal(Vec3f a, Vec3f b, Vec3f c) noexcept {
  return call<scalar::TriangleNormal>(a, b, c);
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
