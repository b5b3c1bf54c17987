// The formulas of spec/operations.md. They are included once for each type of Scalar.
// NOLINTBEGIN(performance-unnecessary-value-param): the text is the same for Reals as for floats.

Vec3<Real> add(Vec3<Scalar> a, Vec3<Scalar> b) { return to_reals(Vector(a) + Vector(b)); }

Vec3<Real> subtract(Vec3<Scalar> a, Vec3<Scalar> b) { return to_reals(Vector(a) - Vector(b)); }

Vec3<Real> negate(Vec3<Scalar> v) { return to_reals(-Vector(v)); }

Vec3<Real> scale(Vec3<Scalar> v, Scalar s) { return to_reals(Vector(v) * s); }

Vec3<Real> add_scaled(Vec3<Scalar> a, Vec3<Scalar> b, Scalar s) {
  return to_reals(Vector(a) + Vector(b) * s);
}

Vec3<Real> lerp(Vec3<Scalar> a, Vec3<Scalar> b, Scalar t) {
  return to_reals(Vector(a) + (Vector(b) - Vector(a)) * t);
}

Real dot(Vec3<Scalar> a, Vec3<Scalar> b) { return to_real(dot(Vector(a), Vector(b))); }

Vec3<Real> cross(Vec3<Scalar> a, Vec3<Scalar> b) { return to_reals(cross(Vector(a), Vector(b))); }

Real triple(Vec3<Scalar> a, Vec3<Scalar> b, Vec3<Scalar> c) {
  return to_real(triple(Vector(a), Vector(b), Vector(c)));
}

Real length_squared(Vec3<Scalar> v) { return to_real(length_squared(Vector(v))); }

Real length(Vec3<Scalar> v) { return root(length_squared(Vector(v))); }

Real distance_squared(Vec3<Scalar> a, Vec3<Scalar> b) {
  return to_real(length_squared(Vector(a) - Vector(b)));
}

Real distance(Vec3<Scalar> a, Vec3<Scalar> b) {
  return root(length_squared(Vector(a) - Vector(b)));
}

Vec3<Real> normalize(Vec3<Scalar> v) { return unit_vector(Vector(v)); }

Vec3<Real> reflect(Vec3<Scalar> v, Vec3<Scalar> n) {
  return to_reals(reflect(Vector(v), Vector(n)));
}

Vec3<Real> reflect_scaled(Vec3<Scalar> v, Vec3<Scalar> n, Scalar s) {
  return to_reals(reflect(Vector(v), Vector(n)) * s);
}

Vec3<Real> project(Vec3<Scalar> v, Vec3<Scalar> n) {
  return quotients(Vector(n) * dot(Vector(v), Vector(n)), length_squared(Vector(n)));
}

Real projection_length(Vec3<Scalar> v, Vec3<Scalar> n) {
  return over_root(dot(Vector(v), Vector(n)), length_squared(Vector(n)));
}

Real cos_angle(Vec3<Scalar> a, Vec3<Scalar> b) {
  const Cosine cosine(a, b);
  return over_root(cosine.along, cosine.lengths_squared);
}

Real angle(Vec3<Scalar> a, Vec3<Scalar> b) {
  const Cosine cosine(a, b);
  return arccos_over_root(cosine.along, cosine.lengths_squared);
}

Vec3<Real> triangle_normal(Vec3<Scalar> a, Vec3<Scalar> b, Vec3<Scalar> c) {
  return unit_vector(cross(Vector(b) - Vector(a), Vector(c) - Vector(a)));
}

bool is_valid(Vec3<Scalar> v) {
  return Number(v.x).is_finite() && Number(v.y).is_finite() && Number(v.z).is_finite();
}

bool is_normalized(Vec3<Scalar> v, Scalar tolerance) {
  const Number squared = length_squared(Vector(v));
  const Number shortest = 1 - Number(tolerance), longest = 1 + Number(tolerance);
  return Number(tolerance) >= 0 && squared <= longest * longest &&
         (shortest <= 0 || squared >= shortest * shortest);
}

bool nearly_equal(Vec3<Scalar> a, Vec3<Scalar> b, Scalar tolerance) {
  const Vector gap = Vector(a) - Vector(b);
  return abs(gap.x) <= tolerance && abs(gap.y) <= tolerance && abs(gap.z) <= tolerance;
}

bool within_cone(Vec3<Scalar> a, Vec3<Scalar> b, Scalar min_cosine) {
  return is_at_least(cos_angle(a, b), min_cosine);
}

// NOLINTEND(performance-unnecessary-value-param)
