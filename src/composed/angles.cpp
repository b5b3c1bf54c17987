// The operations with an angle: special values, the fast stages, and then rising precision.
#include "stages/angles.hpp"

#include <algorithm>

#include "composed/composed.hpp"
#include "exact/axis_angle.hpp"
#include "exact/settle.hpp"
#include "formula/angles.hpp"
#include "stages/shaped.hpp"

namespace truevec::composed {
namespace {

bool are_finite(const auto& numbers) {
  return std::ranges::all_of(numbers, [](auto number) { return is_finite(number); });
}

template <class... Shapes>
bool is_any_zero(const Shapes&... shapes) {
  return (... || (shapes == Shapes{}));
}

template <auto SizeAndSide, class Float, std::size_t Count>
Float exact_angle(const std::array<Float, Count>& inputs) {
  if (!are_finite(inputs)) return kCanonicalNan<Float>;
  std::array<Float, 2> parts{};
  exact::settle(formula::kTapeOf<SizeAndSide, formula::Axes::kAll>, inputs.data(), parts.data(),
                0b11);
  const auto [size, side] = parts;
  return side < 0 ? -size : size;
}

}  // namespace

template <class Float>
Float signed_angle(Vec3<Float> a, Vec3<Float> b, Vec3<Float> n) noexcept {
  if (is_any_zero(a, b, n)) return kCanonicalNan<Float>;
  const std::array inputs{a.x, a.y, a.z, b.x, b.y, b.z, n.x, n.y, n.z};
  const std::optional<Float> quick = scalar::signed_angle_if_certain(inputs);
  return quick ? *quick : exact_angle<formula::signed_angle_parts>(inputs);
}

// r and -r give the same angle, and the one that is nearer to q gives it sooner.
template <class Float>
Float quaternion_angle(Quaternion<Float> q, Quaternion<Float> r) noexcept {
  if (is_any_zero(q, r)) return kCanonicalNan<Float>;
  if (q.x * r.x + q.y * r.y + q.z * r.z + q.w * r.w < 0) r = {-r.x, -r.y, -r.z, -r.w};
  const std::array inputs{q.x, q.y, q.z, q.w, r.x, r.y, r.z, r.w};
  const std::optional<Float> quick = scalar::quaternion_angle_if_certain(inputs);
  const Float angle = quick ? *quick : exact_angle<formula::quaternion_angle_parts>(inputs);
  return has_sign(angle) ? -angle : angle;
}

template <class Float>
Quaternion<Float> from_axis_angle(Vec3<Float> n, Float theta) noexcept {
  constexpr Float kNan = kCanonicalNan<Float>;
  const std::array axis = scalar::numbers_of(n);
  if (!are_finite(axis) || !is_finite(theta)) return {kNan, kNan, kNan, kNan};
  if (is_any_zero(n)) return {kNan, kNan, kNan, from_axis_angle<Float>({1, 0, 0}, theta).w};
  if (theta == 0) return {n.x * theta, n.y * theta, n.z * theta, 1};
  const auto quick = scalar::rotation_if_certain(axis, theta);
  return std::bit_cast<Quaternion<Float>>(quick ? *quick : exact::from_axis_angle(axis, theta));
}

template float signed_angle(Vec3f, Vec3f, Vec3f) noexcept;
template double signed_angle(Vec3d, Vec3d, Vec3d) noexcept;
template float quaternion_angle(Quaternion<float>, Quaternion<float>) noexcept;
template double quaternion_angle(Quaternion<double>, Quaternion<double>) noexcept;
template Quaternion<float> from_axis_angle(Vec3f, float) noexcept;
template Quaternion<double> from_axis_angle(Vec3d, double) noexcept;

}  // namespace truevec::composed
