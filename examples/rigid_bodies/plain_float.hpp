// Ordinary float arithmetic, with the textbook's vector operations. It is a type of its own only
// because operations on a Vec3<float> are truevec's.
#pragma once

#include <cmath>

#include <truevec/shapes.hpp>

namespace rigid_bodies::plain {

struct Float {
  Float(float number) : value(number) {}
  Float(int number) : value(static_cast<float>(number)) {}

  template <class Format>
  [[nodiscard]] Format rounded() const {
    return value;
  }

  float value;
};

inline Float operator+(Float a, Float b) { return a.value + b.value; }
inline Float operator-(Float a, Float b) { return a.value - b.value; }
inline Float operator*(Float a, Float b) { return a.value * b.value; }
inline Float operator/(Float a, Float b) { return a.value / b.value; }
inline Float operator-(Float a) { return -a.value; }
inline bool operator<(Float a, Float b) { return a.value < b.value; }
inline bool operator>(Float a, Float b) { return a.value > b.value; }
inline bool operator<=(Float a, Float b) { return a.value <= b.value; }
inline Float max(Float a, Float b) { return a < b ? b : a; }

template <class Whole>
Whole select(bool condition, Whole a, Whole b) {
  return condition ? a : b;
}

using Vector = truevec::Vec3<Float>;

inline Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
inline Vector operator-(Vector a, Vector b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
inline Vector operator-(Vector v) { return {-v.x, -v.y, -v.z}; }
inline Vector operator*(Vector v, Float s) { return {v.x * s, v.y * s, v.z * s}; }
inline Vector operator/(Vector v, Float s) { return v * (1 / s); }
inline Float dot(Vector a, Vector b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline Vector cross(Vector a, Vector b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
inline Float length_squared(Vector v) { return dot(v, v); }
inline Float length(Vector v) { return std::sqrt(dot(v, v).value); }
inline Float distance_squared(Vector a, Vector b) { return length_squared(b - a); }
inline Float distance(Vector a, Vector b) { return length(b - a); }
inline Vector normalize(Vector v) { return v / length(v); }
inline Vector direction(Vector a, Vector b) { return normalize(b - a); }

using Rotation = truevec::Quaternion<Float>;

inline Rotation operator*(Rotation q, Rotation r) {
  const Vector a{q.x, q.y, q.z}, b{r.x, r.y, r.z}, v = b * q.w + a * r.w + cross(a, b);
  return {v.x, v.y, v.z, q.w * r.w - dot(a, b)};
}
inline Rotation quaternion_normalize(Rotation q) {
  const Float s = 1 / std::sqrt((q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w).value);
  return {q.x * s, q.y * s, q.z * s, q.w * s};
}

}  // namespace rigid_bodies::plain
