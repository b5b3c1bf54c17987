// What composed.inl needs, included once for each type of Number. The includer defines the steps
// that differ: doubled, turn_about and halfway_rotation.

constexpr Quaternion<Real> kNoRotation{kNotANumber, kNotANumber, kNotANumber, kNotANumber};

bool has_finite_components(const Vector& v) {
  return v.x.is_finite() && v.y.is_finite() && v.z.is_finite();
}

Real angle_about(const Vector& a, const Vector& b, const Vector& n) {
  const Number across = triple(n, a, b), squared = length_squared(n);
  const Number x = squared * dot(a, b) - dot(a, n) * dot(b, n);
  const Real angle = arccos_over_root(x, x * x + squared * across * across);
  return across < 0 ? -angle : angle;
}

Real angle_of_rotation(const Vector4& d) {
  return doubled(arccos_over_root(abs(d.w), length_squared(d)));
}

Quaternion<Real> rotation_about(const Vector& n, const Number& theta) {
  if (!has_finite_components(n) || !theta.is_finite()) return kNoRotation;
  return turn_about(n, theta);
}

Quaternion<Real> rotation_of_matrix(const Matrix& m) {
  if (!has_finite_components(m.x + m.y + m.z)) return kNoRotation;
  // Each is four times that product of the quaternion's components.
  const Number xy = m.x.y + m.y.x, yz = m.y.z + m.z.y, zx = m.z.x + m.x.z;
  const Number wx = m.y.z - m.z.y, wy = m.z.x - m.x.z, wz = m.x.y - m.y.x;
  const Number xx = 1 + m.x.x - m.y.y - m.z.z, yy = 1 - m.x.x + m.y.y - m.z.z,
               zz = 1 - m.x.x - m.y.y + m.z.z, ww = 1 + m.x.x + m.y.y + m.z.z;
  if (ww >= xx && ww >= yy && ww >= zz) return unit_vector(Vector4{{wx, wy, wz}, ww});
  if (xx >= yy && xx >= zz) return unit_vector(Vector4{{xx, xy, zx}, wx});
  if (yy >= zz) return unit_vector(Vector4{{xy, yy, yz}, wy});
  return unit_vector(Vector4{{zx, yz, zz}, wz});
}

Vector least_axis(const Vector& a) {
  if (abs(a.x) <= abs(a.y) && abs(a.x) <= abs(a.z)) return {1, 0, 0};
  return abs(a.y) <= abs(a.z) ? Vector(0, 1, 0) : Vector(0, 0, 1);
}

Quaternion<Real> shortest_rotation(const Vector& a, const Vector& b) {
  const Vector across = cross(a, b);
  const Number along = dot(a, b), squared = length_squared(a) * length_squared(b);
  if (!squared.is_finite() || squared.is_zero()) {
    const Vector4 q{across, squared + along};  // Such a square is its own root.
    return over_roots(q, length_squared(q));
  }
  if (along < 0 && length_squared(across).is_zero())
    return unit_vector(Vector4{cross(a, least_axis(a)), 0});

  return halfway_rotation(across, along, squared);
}

Quaternion<Real> blend_of_rotations(const Vector4& q, const Vector4& r, const Number& t) {
  return unit_vector(q + ((dot(q, r) >= 0 ? r : -r) - q) * t);
}

// Each term takes its coordinate from one end of the box or the other, by the entry's sign bit.
Vec3<Real> extreme_image(const Matrix& m, const Vector& translation, const Vector& if_clear,
                         const Vector& if_set) {
  const auto term = [&](const Number& entry, const Number Vector::*axis) {
    const Number& end = (entry.has_sign_bit() ? if_set : if_clear).*axis;
    return entry.is_zero() && end.is_infinite() ? entry : entry * end;
  };
  const auto terms = [&](const Vector& column, const Number Vector::*axis) {
    return Vector(term(column.x, axis), term(column.y, axis), term(column.z, axis));
  };
  return to_reals(terms(m.x, &Vector::x) + terms(m.y, &Vector::y) + terms(m.z, &Vector::z) +
                  translation);
}

Box<Real> image_of_box(const Matrix& m, const Vector& translation, const Vector& min,
                       const Vector& max) {
  if (min.x <= max.x && min.y <= max.y && min.z <= max.z)
    return {extreme_image(m, translation, min, max), extreme_image(m, translation, max, min)};
  const Number endless = std::numeric_limits<double>::infinity();
  return {to_reals(Vector(endless, endless, endless)),
          to_reals(-Vector(endless, endless, endless))};
}
