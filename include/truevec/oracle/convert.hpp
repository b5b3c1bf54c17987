// The value of each frame conversion before it is rounded. T is float, double or Real.
#pragma once

#include <concepts>

#include <truevec/frame.hpp>
#include <truevec/oracle/real.hpp>
#include <truevec/shapes.hpp>

namespace truevec::oracle {

template <class T>
Real convert_distance(const Frame& from, const Frame& to, T s);
template <class T>
Real convert_area(const Frame& from, const Frame& to, T s);
// Newer compilers put a constraint into the symbol, so the two above have none.
template <std::integral T>
Real convert_distance(const Frame& from, const Frame& to, T s) = delete;
template <std::integral T>
Real convert_area(const Frame& from, const Frame& to, T s) = delete;
template <class T>
Vec3<Real> convert_position(const Frame& from, const Frame& to, Vec3<T> v);
template <class T, class Origin>
Vec3<Real> convert_to_local(const Frame& from, const Frame& to, Vec3<T> v, Vec3<Origin> origin);
template <class T, class Origin>
Vec3<Real> convert_to_world(const Frame& from, const Frame& to, Vec3<T> v, Vec3<Origin> origin);
template <class T>
Vec3<Real> convert_direction(const Frame& from, const Frame& to, Vec3<T> v);
template <class T>
Vec3<Real> convert_axial(const Frame& from, const Frame& to, Vec3<T> v);
template <class T>
Vec3<Real> convert_extents(const Frame& from, const Frame& to, Vec3<T> v);
/// For convert_box_outward, pass it to `rounded_outward`.
template <class T>
Box<Real> convert_box(const Frame& from, const Frame& to, const Box<T>& box);
template <class T>
Triangle<Real> convert_triangle(const Frame& from, const Frame& to, const Triangle<T>& triangle);
template <class T>
Quaternion<Real> convert_quaternion(const Frame& from, const Frame& to, const Quaternion<T>& q);
template <class T>
Matrix3<Real> convert_matrix(const Frame& from, const Frame& to, const Matrix3<T>& m);
template <class T>
Transform<Real> convert_transform(const Frame& from, const Frame& to, const Transform<T>& t);
template <class T>
Quaternion<Real> convert_attitude(const Frame& from, const Frame& to, const Frame& body_from,
                                  const Frame& body_to, const Quaternion<T>& q);

}  // namespace truevec::oracle
