// The last steps of to_real.hpp, on each number of a shape.
#pragma once

#include "oracle/matrix.hpp"
#include "oracle/to_real.hpp"
#include "oracle/vector.hpp"

namespace truevec::oracle {

template <class T, class Step>
Vec3<Real> each(const VectorOf<T>& v, const Step& step) {
  return {step(v.x), step(v.y), step(v.z)};
}
template <class T, class Step>
Quaternion<Real> each(const Vector4Of<T>& q, const Step& step) {
  return {step(q.u.x), step(q.u.y), step(q.u.z), step(q.w)};
}
template <class T, class Step>
Matrix3<Real> each(const MatrixOf<T>& m, const Step& step) {
  return {each(m.x, step), each(m.y, step), each(m.z, step)};
}
template <class T, class Step>
Matrix4<Real> each(const ProjectiveOf<T>& a, const Step& step) {
  const auto column = [&](const Vector4Of<T>& c) {
    return Matrix4<Real>::Column{step(c.u.x), step(c.u.y), step(c.u.z), step(c.w)};
  };
  return {column(a.x), column(a.y), column(a.z), column(a.w)};
}

template <class Shape>
auto to_reals(const Shape& shape) {
  return each(shape, [](const auto& a) { return to_real(a); });
}

// shape / b
template <class Shape>
auto quotients(const Shape& shape, const auto& b) {
  return each(shape, [&](const auto& a) { return quotient(a, b); });
}

// shape / sqrt(b)
template <class Shape>
auto over_roots(const Shape& shape, const Number& b) {
  return each(shape, [&](const auto& a) { return over_root(a, b); });
}

// A zero vector stays as it is.
template <class Shape>
auto unit_vector(const Shape& v) {
  const auto squared = length_squared(v);
  return squared.is_zero() ? to_reals(v) : over_roots(v, squared);
}

}  // namespace truevec::oracle
