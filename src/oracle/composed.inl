// The operations that have cases or angles. They are included once for each type of Scalar.
// NOLINTBEGIN(performance-unnecessary-value-param): the text is the same for Reals as for floats.

Real signed_angle(Vec3<Scalar> a, Vec3<Scalar> b, Vec3<Scalar> n) {
  return angle_about(Vector(a), Vector(b), Vector(n));
}

Real quaternion_angle(Quaternion<Scalar> q, Quaternion<Scalar> r) {
  return angle_of_rotation(hamilton_product(conjugate(exact(q)), exact(r)));
}

Quaternion<Real> matrix_to_quaternion(Matrix3<Scalar> m) { return rotation_of_matrix(exact(m)); }

Quaternion<Real> from_axis_angle(Vec3<Scalar> n, Scalar theta) {
  return rotation_about(Vector(n), theta);
}

Quaternion<Real> rotation_between(Vec3<Scalar> a, Vec3<Scalar> b) {
  return shortest_rotation(Vector(a), Vector(b));
}

Quaternion<Real> nlerp(Quaternion<Scalar> q, Quaternion<Scalar> r, Scalar t) {
  return blend_of_rotations(exact(q), exact(r), t);
}

Box<Real> transform_box_outward(Transform<Scalar> x, Box<Scalar> box) {
  return image_of_box(exact(x.matrix), Vector(x.translation), Vector(box.min), Vector(box.max));
}

// NOLINTEND(performance-unnecessary-value-param)
