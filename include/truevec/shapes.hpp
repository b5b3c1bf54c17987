// The types besides vectors. All are plain structs without padding.
#pragma once

#include <truevec/vec3.hpp>

namespace truevec {

/// Axis-aligned. It is empty unless min <= max on every axis.
template <class T>
struct Box {
  Vec3<T> min, max;

  friend bool operator==(const Box&, const Box&) = default;
};

template <class T>
struct Triangle {
  Vec3<T> a, b, c;

  friend bool operator==(const Triangle&, const Triangle&) = default;
};

/// Rotates v to q v q*, with Hamilton's product. The real part is w.
template <class T>
struct Quaternion {
  T x, y, z, w;

  friend bool operator==(const Quaternion&, const Quaternion&) = default;
};

/// Three columns: what the matrix makes of the x, y and z axes.
template <class T>
struct Matrix3 {
  Vec3<T> x, y, z;

  friend bool operator==(const Matrix3&, const Matrix3&) = default;
};

/// Takes v to matrix v + translation.
template <class T>
struct Transform {
  Matrix3<T> matrix;
  Vec3<T> translation;

  friend bool operator==(const Transform&, const Transform&) = default;
};

/// Four columns of four rows. It takes the point v to x v.x + y v.y + z v.z + w.
template <class T>
struct Matrix4 {
  struct Column {
    T x, y, z, w;

    friend bool operator==(const Column&, const Column&) = default;
  };

  Column x, y, z, w;

  friend bool operator==(const Matrix4&, const Matrix4&) = default;
};

/// An exact sign. It is undefined if an input is infinite or NaN.
enum class Sign : signed char { negative = -1, zero = 0, positive = 1, undefined = 2 };

}  // namespace truevec
