// The formulas of spec/geometry.md. They are included once for each type of Scalar.
// NOLINTBEGIN(performance-unnecessary-value-param): the text is the same for Reals as for floats.

Vec3<Real> divide(Vec3<Scalar> v, Scalar s) { return quotients(Vector(v), s); }

Vec3<Real> direction(Vec3<Scalar> a, Vec3<Scalar> b) { return unit_vector(Vector(b) - Vector(a)); }

Vec3<Real> reject(Vec3<Scalar> v, Vec3<Scalar> n) {
  const Number squared = length_squared(Vector(n));
  return quotients(Vector(v) * squared - Vector(n) * dot(Vector(v), Vector(n)), squared);
}

Real triangle_area(Vec3<Scalar> a, Vec3<Scalar> b, Vec3<Scalar> c) {
  return root_over(length_squared(cross(Vector(b) - Vector(a), Vector(c) - Vector(a))), 2);
}

Vec3<Real> barycentric(Vec3<Scalar> p, Vec3<Scalar> a, Vec3<Scalar> b, Vec3<Scalar> c) {
  return weights(Vector(p), Vector(a), Vector(b), Vector(c));
}

Real tetrahedron_volume(Vec3<Scalar> a, Vec3<Scalar> b, Vec3<Scalar> c, Vec3<Scalar> d) {
  return quotient(six_volumes(Vector(a), Vector(b), Vector(c), Vector(d)), 6);
}

Sign orientation(Vec3<Scalar> a, Vec3<Scalar> b, Vec3<Scalar> c, Vec3<Scalar> d) {
  return sign_of(six_volumes(Vector(a), Vector(b), Vector(c), Vector(d)));
}

Sign in_sphere(Vec3<Scalar> a, Vec3<Scalar> b, Vec3<Scalar> c, Vec3<Scalar> d, Vec3<Scalar> p) {
  const Vector from(p);
  return sign_of(
      lifted_volume(Vector(a) - from, Vector(b) - from, Vector(c) - from, Vector(d) - from));
}

Vec3<Real> rotate(Quaternion<Scalar> q, Vec3<Scalar> v) {
  return quotients(scaled_rotation(exact(q)) * Vector(v), length_squared(exact(q)));
}

Quaternion<Real> quaternion_product(Quaternion<Scalar> q, Quaternion<Scalar> r) {
  return to_reals(hamilton_product(exact(q), exact(r)));
}

Quaternion<Real> quaternion_normalize(Quaternion<Scalar> q) { return unit_vector(exact(q)); }

Quaternion<Real> quaternion_inverse(Quaternion<Scalar> q) {
  return quotients(conjugate(exact(q)), length_squared(exact(q)));
}

Matrix3<Real> quaternion_to_matrix(Quaternion<Scalar> q) {
  return quotients(scaled_rotation(exact(q)), length_squared(exact(q)));
}

Vec3<Real> transform_vector(Matrix3<Scalar> m, Vec3<Scalar> v) {
  return to_reals(exact(m) * Vector(v));
}

Vec3<Real> transform_normal(Matrix3<Scalar> m, Vec3<Scalar> n) {
  const Vec3<Real> unit = unit_vector(cofactors(exact(m)) * Vector(n));
  const Number volume = determinant(exact(m));
  return {times_sign(unit.x, volume), times_sign(unit.y, volume), times_sign(unit.z, volume)};
}

Vec3<Real> transform_point(Transform<Scalar> x, Vec3<Scalar> v) {
  return to_reals(exact(x.matrix) * Vector(v) + Vector(x.translation));
}

Vec3<Real> inverse_transform_point(Transform<Scalar> x, Vec3<Scalar> v) {
  const Matrix m = exact(x.matrix);
  return quotients(adjugate(m) * (Vector(v) - Vector(x.translation)), determinant(m));
}

Matrix3<Real> matrix_product(Matrix3<Scalar> m, Matrix3<Scalar> n) {
  return to_reals(exact(m) * exact(n));
}

Matrix3<Real> matrix_inverse(Matrix3<Scalar> m) {
  return quotients(adjugate(exact(m)), determinant(exact(m)));
}

Transform<Real> transform_product(Transform<Scalar> x, Transform<Scalar> y) {
  const Matrix m = exact(x.matrix);
  return {to_reals(m * exact(y.matrix)),
          to_reals(m * Vector(y.translation) + Vector(x.translation))};
}

Transform<Real> transform_inverse(Transform<Scalar> x) {
  const Matrix m = adjugate(exact(x.matrix));
  const Number volume = determinant(exact(x.matrix));
  return {quotients(m, volume), quotients(m * -Vector(x.translation), volume)};
}

Matrix4<Real> matrix4_product(Matrix4<Scalar> a, Matrix4<Scalar> b) {
  return to_reals(exact(a) * exact(b));
}

Matrix4<Real> matrix4_inverse(Matrix4<Scalar> a) {
  return quotients(adjugate(exact(a)), determinant(exact(a)));
}

Real matrix4_determinant(Matrix4<Scalar> a) { return to_real(determinant(exact(a))); }

Vec3<Real> project_point(Matrix4<Scalar> a, Vec3<Scalar> v) {
  const Vector4 image = exact(a) * Vector4{Vector(v), 1};
  return quotients(image.u, image.w);
}

// NOLINTEND(performance-unnecessary-value-param)
