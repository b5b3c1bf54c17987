// The operations that are more than one formula. They assume the default floating-point state.
#pragma once

#include <truevec/shapes.hpp>

namespace truevec::composed {

template <class Float>
Quaternion<Float> matrix_to_quaternion(Matrix3<Float> m) noexcept;
template <class Float>
Quaternion<Float> rotation_between(Vec3<Float> a, Vec3<Float> b) noexcept;
template <class Float>
Quaternion<Float> nlerp(Quaternion<Float> q, Quaternion<Float> r, Float t) noexcept;

template <class Float>
Box<Float> transform_box_outward(Transform<Float> x, Box<Float> box) noexcept;

template <class Float>
Float signed_angle(Vec3<Float> a, Vec3<Float> b, Vec3<Float> n) noexcept;
template <class Float>
Float quaternion_angle(Quaternion<Float> q, Quaternion<Float> r) noexcept;
template <class Float>
Quaternion<Float> from_axis_angle(Vec3<Float> n, Float theta) noexcept;

}  // namespace truevec::composed
