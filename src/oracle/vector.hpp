// Exact vector algebra.
#pragma once

#include <truevec/vec3.hpp>

#include "oracle/number.hpp"

namespace truevec::oracle {

struct Vector {
  Vector(Number first, Number second, Number third)
      // NOLINTNEXTLINE(performance-move-const-arg): the proofs use a Number that is trivial.
      : x(std::move(first)), y(std::move(second)), z(std::move(third)) {}

  template <class Float>
  explicit Vector(const Vec3<Float>& v) : x(v.x), y(v.y), z(v.z) {}

  friend bool operator==(const Vector&, const Vector&) = default;

  Number x, y, z;
};

inline Vector operator-(const Vector& v) { return {-v.x, -v.y, -v.z}; }
inline Vector operator+(const Vector& a, const Vector& b) {
  return {a.x + b.x, a.y + b.y, a.z + b.z};
}
inline Vector operator-(const Vector& a, const Vector& b) {
  return {a.x - b.x, a.y - b.y, a.z - b.z};
}
inline Vector operator*(const Vector& v, const Number& s) { return {v.x * s, v.y * s, v.z * s}; }

inline Number dot(const Vector& a, const Vector& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

inline Vector cross(const Vector& a, const Vector& b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

inline Number triple(const Vector& a, const Vector& b, const Vector& c) {
  return dot(a, cross(b, c));
}

inline Number length_squared(const Vector& v) { return dot(v, v); }

inline Vector reflect(const Vector& v, const Vector& n) { return v - n * (2 * dot(v, n)); }

}  // namespace truevec::oracle
