// Triangles, exact signs, rotations and matrices. Each output is the exact value, rounded once.
// Nothing has an epsilon or a precondition: a degenerate case is one that is exactly so.
//
// Each line gives a result, a name and the parameters. That of `rotate` declares these:
//
//   Vec3f rotate(Quaternion<float> q, Vec3f v);        // Also takes glm::quat, Eigen::Vector3f...
//   Vec3d rotate(Quaternion<double> q, Vec3d v);
//   Vec3d f64::rotate(Quaternion<double> q, Vec3d v);  // For bare braces, or to take its address.
//   Status rotate(qs, vs, out);                        // Arrays of either format.
#pragma once

#include <truevec/declare.hpp>

namespace truevec {

/// v / s
TRUEVEC_DECLARE(Vec3, divide, (Vec3, v), (Number, s))
/// normalize(b - a); zero if a = b.
TRUEVEC_DECLARE(Vec3, direction, (Vec3, a), (Vec3, b))
/// v - project(v, n), the part of v across n; NaN if n is zero.
TRUEVEC_DECLARE(Vec3, reject, (Vec3, v), (Vec3, n))
/// length((b - a) x (c - a)) / 2
TRUEVEC_DECLARE(Number, triangle_area, (Vec3, a), (Vec3, b), (Vec3, c))
/// The weights of a, b and c in the point of their plane that is nearest to p; NaN if they are
/// in line.
TRUEVEC_DECLARE(Vec3, barycentric, (Vec3, p), (Vec3, a), (Vec3, b), (Vec3, c))
/// triple(b - a, c - a, d - a) / 6, which is signed.
TRUEVEC_DECLARE(Number, tetrahedron_volume, (Vec3, a), (Vec3, b), (Vec3, c), (Vec3, d))

/// The sign of tetrahedron_volume: positive if a, b and c run anticlockwise as seen from d.
TRUEVEC_DECLARE(ExactSign, orientation, (Vec3, a), (Vec3, b), (Vec3, c), (Vec3, d))
/// For a positive orientation(a, b, c, d): positive if p is inside their sphere, and zero if on it.
TRUEVEC_DECLARE(ExactSign, in_sphere, (Vec3, a), (Vec3, b), (Vec3, c), (Vec3, d), (Vec3, p))

// A quaternion need not be unit: its rotation is that of q / |q|.

/// q v q* / (q . q); NaN if q is zero.
TRUEVEC_DECLARE(Vec3, rotate, (Quaternion, q), (Vec3, v))
/// Hamilton's product, which rotates by r and then by q.
TRUEVEC_DECLARE(Quaternion, quaternion_product, (Quaternion, q), (Quaternion, r))
/// q / |q|; a zero quaternion comes back unchanged.
TRUEVEC_DECLARE(Quaternion, quaternion_normalize, (Quaternion, q))
/// q* / (q . q)
TRUEVEC_DECLARE(Quaternion, quaternion_inverse, (Quaternion, q))
/// The matrix of rotate(q, v).
TRUEVEC_DECLARE(Matrix3, quaternion_to_matrix, (Quaternion, q))
/// The unit quaternion of a rotation matrix, with its largest component positive. Any finite
/// matrix gives a unit quaternion.
TRUEVEC_DECLARE(Quaternion, matrix_to_quaternion, (Matrix3, m))
/// The least rotation that turns a towards b, as a unit quaternion; NaN if one is zero.
TRUEVEC_DECLARE(Quaternion, rotation_between, (Vec3, a), (Vec3, b))
/// q + t (r - q), normalized, with -r for r if that is the shorter way.
TRUEVEC_DECLARE(Quaternion, nlerp, (Quaternion, q), (Quaternion, r), (Number, t))

// A matrix acts on a column vector, so a product applies its right factor first. The inverse of
// a singular matrix is made of infinities and NaN.

/// M v
TRUEVEC_DECLARE(Vec3, transform_vector, (Matrix3, m), (Vec3, v))
/// normalize(M^-T n), the normal of a surface that M has transformed.
TRUEVEC_DECLARE(Vec3, transform_normal, (Matrix3, m), (Vec3, n))
/// M v + t
TRUEVEC_DECLARE(Vec3, transform_point, (Transform, x), (Vec3, v))
/// M^-1 (v - t)
TRUEVEC_DECLARE(Vec3, inverse_transform_point, (Transform, x), (Vec3, v))
/// The least box that holds the exact image of `box`. An empty box stays empty.
TRUEVEC_DECLARE(Box, transform_box_outward, (Transform, x), (Box, box))
/// M N
TRUEVEC_DECLARE(Matrix3, matrix_product, (Matrix3, m), (Matrix3, n))
/// M^-1. The determinant is the triple product of the columns.
TRUEVEC_DECLARE(Matrix3, matrix_inverse, (Matrix3, m))
/// The transform that applies y, and then x.
TRUEVEC_DECLARE(Transform, transform_product, (Transform, x), (Transform, y))
/// (M^-1, -M^-1 t)
TRUEVEC_DECLARE(Transform, transform_inverse, (Transform, x))
/// A B
TRUEVEC_DECLARE(Matrix4, matrix4_product, (Matrix4, a), (Matrix4, b))
/// A^-1
TRUEVEC_DECLARE(Matrix4, matrix4_inverse, (Matrix4, a))
/// det A
TRUEVEC_DECLARE(Number, matrix4_determinant, (Matrix4, a))
/// x, y and z of A (v, 1), over its w.
TRUEVEC_DECLARE(Vec3, project_point, (Matrix4, a), (Vec3, v))

// Angles are in radians. Every output is NaN if an input is not finite.

/// The turn about n that takes a towards b, as seen along n, from -pi to pi. It is positive if
/// anticlockwise as seen from the tip of n, and NaN if a or b has no part across n.
TRUEVEC_DECLARE(Number, signed_angle, (Vec3, a), (Vec3, b), (Vec3, n))
/// The angle of the rotation that takes q to r, from 0 to pi; NaN if one is zero.
TRUEVEC_DECLARE(Number, quaternion_angle, (Quaternion, q), (Quaternion, r))
/// (n sin(theta / 2) / |n|, cos(theta / 2)), for theta of any size; x, y and z are NaN if n is
/// zero.
TRUEVEC_DECLARE(Quaternion, from_axis_angle, (Vec3, n), (Number, theta))

}  // namespace truevec
