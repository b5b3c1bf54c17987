// The formulas of spec/geometry.md on matrices and transforms.
#pragma once

#include "formula/vectors.hpp"

namespace truevec::formula {

using Matrix = Matrix3<Symbol>;
using Affine = Transform<Symbol>;
using Projective = Matrix4<Symbol>;

constexpr Vector operator*(Matrix m, Vector v) { return m.x * v.x + m.y * v.y + m.z * v.z; }
constexpr Matrix operator/(Matrix m, Symbol s) { return {m.x / s, m.y / s, m.z / s}; }

constexpr Symbol determinant(Matrix m) { return triple(m.x, m.y, m.z); }
constexpr Matrix cofactors(Matrix m) { return {cross(m.y, m.z), cross(m.z, m.x), cross(m.x, m.y)}; }
constexpr Matrix adjugate(Matrix m) {
  const auto [a, b, c] = cofactors(m);
  return {{a.x, b.x, c.x}, {a.y, b.y, c.y}, {a.z, b.z, c.z}};
}

constexpr Vector transform_vector(Matrix m, Vector v) { return m * v; }
// Of the determinant, only its sign outlasts the normalisation.
constexpr Vector transform_normal(Matrix m, Vector n) {
  return normalize(cofactors(m) * n) * (determinant(m) / abs(determinant(m)));
}
constexpr Vector transform_point(Affine x, Vector v) { return x.matrix * v + x.translation; }
constexpr Vector inverse_transform_point(Affine x, Vector v) {
  return adjugate(x.matrix) * (v - x.translation) / determinant(x.matrix);
}

constexpr Matrix matrix_product(Matrix m, Matrix n) { return {m * n.x, m * n.y, m * n.z}; }
constexpr Matrix matrix_inverse(Matrix m) { return adjugate(m) / determinant(m); }
constexpr Affine transform_product(Affine x, Affine y) {
  return {matrix_product(x.matrix, y.matrix), transform_point(x, y.translation)};
}
constexpr Affine transform_inverse(Affine x) {
  return {matrix_inverse(x.matrix),
          adjugate(x.matrix) * negate(x.translation) / determinant(x.matrix)};
}

constexpr Vector upper(Projective::Column c) { return {c.x, c.y, c.z}; }

constexpr Projective::Column operator*(Projective a, Projective::Column c) {
  const auto row = [&](Symbol Projective::Column::*i) {
    return a.x.*i * c.x + a.y.*i * c.y + a.z.*i * c.z + a.w.*i * c.w;
  };
  using Column = Projective::Column;
  return {row(&Column::x), row(&Column::y), row(&Column::z), row(&Column::w)};
}

constexpr Projective matrix4_product(Projective a, Projective b) {
  return {a * b.x, a * b.y, a * b.z, a * b.w};
}

constexpr Vector project_point(Projective a, Vector v) {
  return transform_point({{upper(a.x), upper(a.y), upper(a.z)}, upper(a.w)}, v) /
         (dot({a.x.w, a.y.w, a.z.w}, v) + a.w.w);
}

// The 2x2 minors of two columns: those of the upper three rows, and those with the last row.
struct Minors {
  constexpr Minors(Projective::Column a, Projective::Column b)
      : upper_rows(cross(upper(a), upper(b))), last_row(upper(a) * b.w - upper(b) * a.w) {}

  Vector upper_rows, last_row;
};

constexpr Symbol matrix4_determinant(Projective a) {
  const Minors left(a.x, a.y), right(a.z, a.w);
  return dot(left.upper_rows, right.last_row) + dot(right.upper_rows, left.last_row);
}

constexpr Projective matrix4_inverse(Projective a) {
  const auto [s, u] = Minors(a.x, a.y);
  const auto [t, v] = Minors(a.z, a.w);
  const Vector x = upper(a.x), y = upper(a.y), z = upper(a.z), w = upper(a.w);
  // The adjugate's rows, less their last entries.
  const Vector e = cross(y, v) + t * a.y.w, f = cross(v, x) - t * a.x.w,
               g = cross(w, u) + s * a.w.w, h = cross(u, z) - s * a.z.w;
  const Symbol d = matrix4_determinant(a);
  return {{e.x / d, f.x / d, g.x / d, h.x / d},
          {e.y / d, f.y / d, g.y / d, h.y / d},
          {e.z / d, f.z / d, g.z / d, h.z / d},
          {dot(negate(y), t) / d, dot(x, t) / d, dot(negate(w), s) / d, dot(z, s) / d}};
}

// Parts of transform_box_outward: one coordinate of a point's image, and how that lies to a bound.

constexpr Symbol coordinate_of_image(Vector row, Symbol shift, Vector v) {
  return dot(row, v) + shift;
}
constexpr Condition image_reaches(Vector row, Symbol shift, Vector v, Symbol bound) {
  return coordinate_of_image(row, shift, v) >= bound;
}

}  // namespace truevec::formula
