// Exact vector algebra, on Numbers or on Reals.
#pragma once

#include <type_traits>

#include <truevec/vec3.hpp>

#include "oracle/number.hpp"

namespace truevec::oracle {

template <class T>
struct VectorOf {
  VectorOf(T first, T second, T third)
      // NOLINTNEXTLINE(performance-move-const-arg): the proofs use a Number that is trivial.
      : x(std::move(first)), y(std::move(second)), z(std::move(third)) {}

  template <class Float>
  explicit VectorOf(const Vec3<Float>& v) : x(v.x), y(v.y), z(v.z) {}

  friend bool operator==(const VectorOf&, const VectorOf&) = default;

  T x, y, z;
};
using Vector = VectorOf<Number>;

template <class T>
VectorOf<T> operator-(const VectorOf<T>& v) {
  return {-v.x, -v.y, -v.z};
}
template <class T>
VectorOf<T> operator+(const VectorOf<T>& a, const VectorOf<T>& b) {
  return {a.x + b.x, a.y + b.y, a.z + b.z};
}
template <class T>
VectorOf<T> operator-(const VectorOf<T>& a, const VectorOf<T>& b) {
  return {a.x - b.x, a.y - b.y, a.z - b.z};
}
template <class T>
VectorOf<T> operator*(const VectorOf<T>& v, const std::type_identity_t<T>& s) {
  return {v.x * s, v.y * s, v.z * s};
}

template <class T>
T dot(const VectorOf<T>& a, const VectorOf<T>& b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

template <class T>
VectorOf<T> cross(const VectorOf<T>& a, const VectorOf<T>& b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

template <class T>
T triple(const VectorOf<T>& a, const VectorOf<T>& b, const VectorOf<T>& c) {
  return dot(a, cross(b, c));
}

template <class T>
T length_squared(const VectorOf<T>& v) {
  return dot(v, v);
}

template <class T>
VectorOf<T> reflect(const VectorOf<T>& v, const VectorOf<T>& n) {
  return v - n * (2 * dot(v, n));
}

}  // namespace truevec::oracle
