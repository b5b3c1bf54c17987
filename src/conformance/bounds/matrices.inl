// The operations on matrices and transforms.

using Matrix = std::array<Vector, 3>;

struct Affine {
  Matrix matrix;
  Vector translation;
};

inline Square<3> entries_of(const Matrix& m) { return std::bit_cast<Square<3>>(m); }
inline Matrix as_matrix(const Square<3>& entries) { return std::bit_cast<Matrix>(entries); }
inline Matrix rows_of(const Matrix& m) { return as_matrix(transposed(entries_of(m))); }
inline Matrix inverse_of(const Matrix& m) { return as_matrix(inverse_of(entries_of(m))); }

inline Vector image(const Matrix& m, const Vector& v) {
  const auto [x, y, z] = rows_of(m);
  return {dot_of(x, v), dot_of(y, v), dot_of(z, v)};
}

inline Vector image(const Affine& x, const Vector& v) {
  const auto coordinate = [&](const Vector& row, const Scalar& shift) {
    return sum_of({row.x * v.x, row.y * v.y, row.z * v.z, shift});
  };
  const Matrix rows = rows_of(x.matrix);
  return {coordinate(rows[0], x.translation.x), coordinate(rows[1], x.translation.y),
          coordinate(rows[2], x.translation.z)};
}

inline std::array<Scalar, 4> image(const Square<4>& a, const std::array<Scalar, 4>& v) {
  std::array<Scalar, 4> result;
  for (std::size_t i = 0; i < 4; ++i)
    result[i] = sum_of({a[0][i] * v[0], a[1][i] * v[1], a[2][i] * v[2], a[3][i] * v[3]});
  return result;
}

template <class Whole>
Whole product_of(const Whole& m, Whole n) {
  for (auto& column : n) column = image(m, column);
  return n;
}

// M^-1 v, with the inverse or by Cramer's rule.
inline Vector solution(const Matrix& m, const Matrix& inverse, const Vector& v) {
  const auto& [a, b, c] = m;
  const Vector volumes{determinant_of(v, b, c), determinant_of(a, v, c), determinant_of(a, b, v)};
  return worst_of(image(inverse, v), over(volumes, determinant_of(a, b, c)));
}

inline Allowances transform_vector(Matrix m, Vector v) { return allow(image(m, v)); }
inline Allowances transform_point(Affine x, Vector v) { return allow(image(x, v)); }
inline Allowances matrix_product(Matrix m, Matrix n) { return allow(product_of(m, n)); }
inline Allowances matrix4_product(Square<4> a, Square<4> b) { return allow(product_of(a, b)); }
inline Allowances matrix_inverse(Matrix m) { return allow(inverse_of(m)); }
inline Allowances matrix4_inverse(Square<4> a) { return allow(inverse_of(a)); }

// The sign of the determinant adds no error.
inline Allowances transform_normal(Matrix m, Vector n) {
  return allow(worst_of(unit(image(rows_of(inverse_of(m)), n)),
                        unit(image(as_matrix(cofactors_of(entries_of(m))), n))));
}

inline Allowances inverse_transform_point(Affine x, Vector v) {
  const Matrix inverse = inverse_of(x.matrix);
  return allow(worst_of(solution(x.matrix, inverse, v - x.translation),
                        image(Affine{inverse, solution(x.matrix, inverse, -x.translation)}, v)));
}

inline Allowances transform_product(Affine x, Affine y) {
  return allow(Affine{product_of(x.matrix, y.matrix), image(x, y.translation)});
}

inline Allowances transform_inverse(Affine x) {
  const Matrix inverse = inverse_of(x.matrix);
  return allow(Affine{inverse, solution(x.matrix, inverse, -x.translation)});
}

inline Allowances matrix4_determinant(Square<4> a) {
  Scalar worst = expansion_of(a);
  for (const Square<4>& either : {a, transposed(a)})
    Elimination(either).run([&](const auto& end) { worst = worst_of(worst, end.determinant); });
  return allow(worst);
}

inline Allowances project_point(Square<4> a, Vector v) {
  const auto [x, y, z, w] = image(a, {v.x, v.y, v.z, one()});
  return allow(over({x, y, z}, w));
}

// From the corners, or from the centre and the sides, halved first or last.
inline Allowances transform_box_outward(Affine x, Vector low, Vector high) {
  const Vector sides = high - low;
  if (sides.x.value < 0 || sides.y.value < 0 || sides.z.value < 0) return std::nullopt;
  Matrix sizes = x.matrix;
  for (Vector& column : sizes) column = {column.x.size(), column.y.size(), column.z.size()};
  const Vector middle = image(Affine{x.matrix, twice(x.translation)}, low + high),
               reach = image(sizes, sides);
  Vector worst = worst_of(middle - reach, middle + reach) * exactly(0.5);
  for (unsigned corner = 0; corner < 8; ++corner) {
    const auto end = [&](unsigned bit) { return (corner & bit) == 0 ? low : high; };
    worst = worst_of(worst, image(x, {end(1).x, end(2).y, end(4).z}));
  }
  return allow(std::array{worst, worst});
}
