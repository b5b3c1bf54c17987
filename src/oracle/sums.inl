// The formulas of spec/sums.md. They are included once for each type of Scalar.

Real sum(std::span<const Scalar> numbers) { return to_real(total_of(numbers)); }

Vec3<Real> sum(std::span<const Vec3<Scalar>> vectors) { return to_reals(total_of(vectors)); }

Real mean(std::span<const Scalar> numbers) {
  return quotient(total_of(numbers), count_of(numbers));
}

Vec3<Real> mean(std::span<const Vec3<Scalar>> vectors) {
  return quotients(total_of(vectors), count_of(vectors));
}

Real sum_of_products(std::span<const Scalar> a, std::span<const Scalar> b) {
  return to_real(total_of_products(a, b));
}

Real mesh_area(std::span<const Vec3<Scalar>> corners) { return total_area(Triangles(corners)); }

Real mesh_volume(std::span<const Vec3<Scalar>> corners) {
  return quotient(total_determinant(Triangles(corners)), 6);
}

Vec3<Real> mesh_centroid(std::span<const Vec3<Scalar>> corners) {
  return centre_of_volume(Triangles(corners));
}
