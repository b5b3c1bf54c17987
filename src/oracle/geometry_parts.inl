// What geometry.inl needs, included once for each type of Number.

// [b - a, c - a, d - a]
Number six_volumes(const Vector& a, const Vector& b, const Vector& c, const Vector& d) {
  return triple(b - a, c - a, d - a);
}

// Minus the determinant with rows (x, x . x), by its last column.
Number lifted_volume(const Vector& a, const Vector& b, const Vector& c, const Vector& d) {
  return (length_squared(a) * triple(b, c, d) - length_squared(b) * triple(a, c, d)) +
         (length_squared(c) * triple(d, a, b) - length_squared(d) * triple(c, a, b));
}

Vec3<Real> weights(const Vector& p, const Vector& a, const Vector& b, const Vector& c) {
  const Vector k = cross(b - a, c - a), to_a = a - p, to_b = b - p, to_c = c - p;
  return quotients(Vector(triple(k, to_b, to_c), triple(k, to_c, to_a), triple(k, to_a, to_b)),
                   length_squared(k));
}
