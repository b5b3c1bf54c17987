// Exact algebra of matrices and quaternions, in the forms that spec/geometry.md fixes.
#pragma once

#include <truevec/shapes.hpp>

#include "oracle/vector.hpp"

namespace truevec::oracle {

// Three columns.
template <class T>
struct MatrixOf {
  VectorOf<T> x, y, z;
};

// A quaternion, or a column of four rows.
template <class T>
struct Vector4Of {
  VectorOf<T> u;
  T w;
};

// Four columns.
template <class T>
struct ProjectiveOf {
  Vector4Of<T> x, y, z, w;
};

using Matrix = MatrixOf<Number>;
using Vector4 = Vector4Of<Number>;

// What a formula computes in, by the type of its arguments.
template <class Float>
using ExactOf = std::conditional_t<std::is_floating_point_v<Float>, Number, Float>;

template <class Float>
MatrixOf<ExactOf<Float>> exact(const Matrix3<Float>& m) {
  return {VectorOf<ExactOf<Float>>(m.x), VectorOf<ExactOf<Float>>(m.y),
          VectorOf<ExactOf<Float>>(m.z)};
}
template <class Float>
Vector4Of<ExactOf<Float>> exact(const Quaternion<Float>& q) {
  return {{q.x, q.y, q.z}, q.w};
}
template <class Float>
ProjectiveOf<ExactOf<Float>> exact(const Matrix4<Float>& a) {
  const auto column = [](const auto& c) { return Vector4Of<ExactOf<Float>>{{c.x, c.y, c.z}, c.w}; };
  return {column(a.x), column(a.y), column(a.z), column(a.w)};
}

template <class T>
VectorOf<T> operator*(const MatrixOf<T>& m, const VectorOf<T>& v) {
  return m.x * v.x + m.y * v.y + m.z * v.z;
}
template <class T>
MatrixOf<T> operator*(const MatrixOf<T>& m, const MatrixOf<T>& n) {
  return {m * n.x, m * n.y, m * n.z};
}

template <class T>
MatrixOf<T> transpose(const MatrixOf<T>& m) {
  return {{m.x.x, m.y.x, m.z.x}, {m.x.y, m.y.y, m.z.y}, {m.x.z, m.y.z, m.z.z}};
}
template <class T>
T determinant(const MatrixOf<T>& m) {
  return triple(m.x, m.y, m.z);
}
template <class T>
MatrixOf<T> cofactors(const MatrixOf<T>& m) {
  return {cross(m.y, m.z), cross(m.z, m.x), cross(m.x, m.y)};
}
template <class T>
MatrixOf<T> adjugate(const MatrixOf<T>& m) {
  return transpose(cofactors(m));
}

template <class T>
Vector4Of<T> operator-(const Vector4Of<T>& a) {
  return {-a.u, -a.w};
}
template <class T>
Vector4Of<T> operator+(const Vector4Of<T>& a, const Vector4Of<T>& b) {
  return {a.u + b.u, a.w + b.w};
}
template <class T>
Vector4Of<T> operator-(const Vector4Of<T>& a, const Vector4Of<T>& b) {
  return {a.u - b.u, a.w - b.w};
}
template <class T>
Vector4Of<T> operator*(const Vector4Of<T>& a, const std::type_identity_t<T>& s) {
  return {a.u * s, a.w * s};
}
template <class T>
T dot(const Vector4Of<T>& a, const Vector4Of<T>& b) {
  return dot(a.u, b.u) + a.w * b.w;
}
template <class T>
T length_squared(const Vector4Of<T>& a) {
  return dot(a, a);
}

template <class T>
Vector4Of<T> conjugate(const Vector4Of<T>& q) {
  return {-q.u, q.w};
}
template <class T>
Vector4Of<T> hamilton_product(const Vector4Of<T>& q, const Vector4Of<T>& r) {
  return {r.u * q.w + q.u * r.w + cross(q.u, r.u), q.w * r.w - dot(q.u, r.u)};
}

// The rotation of q, times q . q.
template <class T>
MatrixOf<T> scaled_rotation(const Vector4Of<T>& q) {
  const T &x = q.u.x, &y = q.u.y, &z = q.u.z, &w = q.w;
  const T xx = x * x, yy = y * y, zz = z * z, ww = w * w;
  return {{(ww + xx) - (yy + zz), 2 * (x * y + w * z), 2 * (x * z - w * y)},
          {2 * (x * y - w * z), (ww + yy) - (xx + zz), 2 * (y * z + w * x)},
          {2 * (x * z + w * y), 2 * (y * z - w * x), (ww + zz) - (xx + yy)}};
}

template <class T>
Vector4Of<T> operator*(const ProjectiveOf<T>& a, const Vector4Of<T>& c) {
  return a.x * c.u.x + a.y * c.u.y + a.z * c.u.z + a.w * c.w;
}
template <class T>
ProjectiveOf<T> operator*(const ProjectiveOf<T>& a, const ProjectiveOf<T>& b) {
  return {a * b.x, a * b.y, a * b.z, a * b.w};
}

template <class T>
ProjectiveOf<T> transpose(const ProjectiveOf<T>& a) {
  const MatrixOf<T> m = transpose(MatrixOf<T>{a.x.u, a.y.u, a.z.u});
  return {{m.x, a.w.u.x}, {m.y, a.w.u.y}, {m.z, a.w.u.z}, {{a.x.w, a.y.w, a.z.w}, a.w.w}};
}

// The twelve 2x2 minors of the first two columns and of the last two.
template <class T>
struct ColumnMinors {
  explicit ColumnMinors(const ProjectiveOf<T>& a)
      : e(cross(a.x.u, a.y.u)),
        f(a.x.u * a.y.w - a.y.u * a.x.w),
        g(cross(a.z.u, a.w.u)),
        h(a.z.u * a.w.w - a.w.u * a.z.w) {}

  VectorOf<T> e, f, g, h;
};

template <class T>
T determinant(const ProjectiveOf<T>& a) {
  const auto [e, f, g, h] = ColumnMinors<T>(a);
  return dot(e, h) + dot(g, f);
}

template <class T>
ProjectiveOf<T> adjugate(const ProjectiveOf<T>& a) {
  const auto [e, f, g, h] = ColumnMinors<T>(a);
  return transpose(ProjectiveOf<T>{{cross(a.y.u, h) + g * a.y.w, dot(-a.y.u, g)},
                                   {cross(h, a.x.u) - g * a.x.w, dot(a.x.u, g)},
                                   {cross(a.w.u, f) + e * a.w.w, dot(-a.w.u, e)},
                                   {cross(f, a.z.u) - e * a.z.w, dot(a.z.u, e)}});
}

}  // namespace truevec::oracle
