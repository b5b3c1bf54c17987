// A function on each number of a shape, in the order of memory. Not part of the interface.
#pragma once

#include <type_traits>

#include <truevec/shapes.hpp>
#include <truevec/vec3.hpp>

namespace truevec::oracle {

template <class Step, class T>
using ImageOf = std::invoke_result_t<const Step&, const T&>;

template <class T, class Step>
Vec3<ImageOf<Step, T>> each_number(const Vec3<T>& v, const Step& step) {
  return {step(v.x), step(v.y), step(v.z)};
}
template <class T, class Step>
Quaternion<ImageOf<Step, T>> each_number(const Quaternion<T>& q, const Step& step) {
  return {step(q.x), step(q.y), step(q.z), step(q.w)};
}
template <class T, class Step>
Box<ImageOf<Step, T>> each_number(const Box<T>& box, const Step& step) {
  return {each_number(box.min, step), each_number(box.max, step)};
}
template <class T, class Step>
Triangle<ImageOf<Step, T>> each_number(const Triangle<T>& t, const Step& step) {
  return {each_number(t.a, step), each_number(t.b, step), each_number(t.c, step)};
}
template <class T, class Step>
Matrix3<ImageOf<Step, T>> each_number(const Matrix3<T>& m, const Step& step) {
  return {each_number(m.x, step), each_number(m.y, step), each_number(m.z, step)};
}
template <class T, class Step>
Transform<ImageOf<Step, T>> each_number(const Transform<T>& x, const Step& step) {
  return {each_number(x.matrix, step), each_number(x.translation, step)};
}
template <class T, class Step>
Matrix4<ImageOf<Step, T>> each_number(const Matrix4<T>& a, const Step& step) {
  const auto column = [&](const auto& c) {
    return typename Matrix4<ImageOf<Step, T>>::Column{step(c.x), step(c.y), step(c.z), step(c.w)};
  };
  return {column(a.x), column(a.y), column(a.z), column(a.w)};
}

}  // namespace truevec::oracle
