// Exact algebra of matrices and quaternions, in the forms that spec/geometry.md fixes.
#pragma once

#include <truevec/shapes.hpp>

#include "oracle/vector.hpp"

namespace truevec::oracle {

// Three columns.
struct Matrix {
  Vector x, y, z;
};

// A quaternion, or a column of four rows.
struct Vector4 {
  Vector u;
  Number w;
};

// Four columns.
struct Projective {
  Vector4 x, y, z, w;
};

template <class Float>
Matrix exact(const Matrix3<Float>& m) {
  return {Vector(m.x), Vector(m.y), Vector(m.z)};
}
template <class Float>
Vector4 exact(const Quaternion<Float>& q) {
  return {{q.x, q.y, q.z}, q.w};
}
template <class Float>
Projective exact(const Matrix4<Float>& a) {
  const auto column = [](const auto& c) { return Vector4{{c.x, c.y, c.z}, c.w}; };
  return {column(a.x), column(a.y), column(a.z), column(a.w)};
}

inline Vector operator*(const Matrix& m, const Vector& v) {
  return m.x * v.x + m.y * v.y + m.z * v.z;
}
inline Matrix operator*(const Matrix& m, const Matrix& n) { return {m * n.x, m * n.y, m * n.z}; }

inline Matrix transpose(const Matrix& m) {
  return {{m.x.x, m.y.x, m.z.x}, {m.x.y, m.y.y, m.z.y}, {m.x.z, m.y.z, m.z.z}};
}
inline Number determinant(const Matrix& m) { return triple(m.x, m.y, m.z); }
inline Matrix cofactors(const Matrix& m) {
  return {cross(m.y, m.z), cross(m.z, m.x), cross(m.x, m.y)};
}
inline Matrix adjugate(const Matrix& m) { return transpose(cofactors(m)); }

inline Vector4 operator-(const Vector4& a) { return {-a.u, -a.w}; }
inline Vector4 operator+(const Vector4& a, const Vector4& b) { return {a.u + b.u, a.w + b.w}; }
inline Vector4 operator-(const Vector4& a, const Vector4& b) { return {a.u - b.u, a.w - b.w}; }
inline Vector4 operator*(const Vector4& a, const Number& s) { return {a.u * s, a.w * s}; }
inline Number dot(const Vector4& a, const Vector4& b) { return dot(a.u, b.u) + a.w * b.w; }
inline Number length_squared(const Vector4& a) { return dot(a, a); }

inline Vector4 conjugate(const Vector4& q) { return {-q.u, q.w}; }
inline Vector4 hamilton_product(const Vector4& q, const Vector4& r) {
  return {r.u * q.w + q.u * r.w + cross(q.u, r.u), q.w * r.w - dot(q.u, r.u)};
}

// The rotation of q, times q . q.
inline Matrix scaled_rotation(const Vector4& q) {
  const Number &x = q.u.x, &y = q.u.y, &z = q.u.z, &w = q.w;
  const Number xx = x * x, yy = y * y, zz = z * z, ww = w * w;
  return {{(ww + xx) - (yy + zz), 2 * (x * y + w * z), 2 * (x * z - w * y)},
          {2 * (x * y - w * z), (ww + yy) - (xx + zz), 2 * (y * z + w * x)},
          {2 * (x * z + w * y), 2 * (y * z - w * x), (ww + zz) - (xx + yy)}};
}

inline Vector4 operator*(const Projective& a, const Vector4& c) {
  return a.x * c.u.x + a.y * c.u.y + a.z * c.u.z + a.w * c.w;
}
inline Projective operator*(const Projective& a, const Projective& b) {
  return {a * b.x, a * b.y, a * b.z, a * b.w};
}

inline Projective transpose(const Projective& a) {
  const Matrix m = transpose(Matrix{a.x.u, a.y.u, a.z.u});
  return {{m.x, a.w.u.x}, {m.y, a.w.u.y}, {m.z, a.w.u.z}, {{a.x.w, a.y.w, a.z.w}, a.w.w}};
}

// The twelve 2x2 minors of the first two columns and of the last two.
struct ColumnMinors {
  explicit ColumnMinors(const Projective& a)
      : e(cross(a.x.u, a.y.u)),
        f(a.x.u * a.y.w - a.y.u * a.x.w),
        g(cross(a.z.u, a.w.u)),
        h(a.z.u * a.w.w - a.w.u * a.z.w) {}

  Vector e, f, g, h;
};

inline Number determinant(const Projective& a) {
  const auto [e, f, g, h] = ColumnMinors(a);
  return dot(e, h) + dot(g, f);
}

inline Projective adjugate(const Projective& a) {
  const auto [e, f, g, h] = ColumnMinors(a);
  return transpose(Projective{{cross(a.y.u, h) + g * a.y.w, dot(-a.y.u, g)},
                              {cross(h, a.x.u) - g * a.x.w, dot(a.x.u, g)},
                              {cross(a.w.u, f) + e * a.w.w, dot(-a.w.u, e)},
                              {cross(f, a.z.u) - e * a.z.w, dot(a.z.u, e)}});
}

}  // namespace truevec::oracle
