// The value of each operation on triangles, rotations and matrices before it is rounded.
#pragma once

#include <truevec/oracle/real.hpp>
#include <truevec/shapes.hpp>

namespace truevec::oracle {

Vec3<Real> divide(Vec3f v, float s);
Vec3<Real> direction(Vec3f a, Vec3f b);
Vec3<Real> reject(Vec3f v, Vec3f n);
Real signed_angle(Vec3f a, Vec3f b, Vec3f n);
Real triangle_area(Vec3f a, Vec3f b, Vec3f c);
Vec3<Real> barycentric(Vec3f p, Vec3f a, Vec3f b, Vec3f c);
Real tetrahedron_volume(Vec3f a, Vec3f b, Vec3f c, Vec3f d);
Sign orientation(Vec3f a, Vec3f b, Vec3f c, Vec3f d);
Sign in_sphere(Vec3f a, Vec3f b, Vec3f c, Vec3f d, Vec3f p);

Vec3<Real> rotate(Quaternion<float> q, Vec3f v);
Quaternion<Real> quaternion_product(Quaternion<float> q, Quaternion<float> r);
Quaternion<Real> quaternion_normalize(Quaternion<float> q);
Quaternion<Real> quaternion_inverse(Quaternion<float> q);
Real quaternion_angle(Quaternion<float> q, Quaternion<float> r);
Matrix3<Real> quaternion_to_matrix(Quaternion<float> q);
Quaternion<Real> matrix_to_quaternion(Matrix3<float> m);
Quaternion<Real> from_axis_angle(Vec3f n, float theta);
Quaternion<Real> rotation_between(Vec3f a, Vec3f b);
Quaternion<Real> nlerp(Quaternion<float> q, Quaternion<float> r, float t);

Vec3<Real> transform_vector(Matrix3<float> m, Vec3f v);
Vec3<Real> transform_normal(Matrix3<float> m, Vec3f n);
Vec3<Real> transform_point(Transform<float> x, Vec3f v);
Vec3<Real> inverse_transform_point(Transform<float> x, Vec3f v);
/// The exact bounds, for `rounded_outward`.
Box<Real> transform_box_outward(Transform<float> x, Box<float> box);
Matrix3<Real> matrix_product(Matrix3<float> m, Matrix3<float> n);
Matrix3<Real> matrix_inverse(Matrix3<float> m);
Transform<Real> transform_product(Transform<float> x, Transform<float> y);
Transform<Real> transform_inverse(Transform<float> x);
Matrix4<Real> matrix4_product(Matrix4<float> a, Matrix4<float> b);
Matrix4<Real> matrix4_inverse(Matrix4<float> a);
Real matrix4_determinant(Matrix4<float> a);
Vec3<Real> project_point(Matrix4<float> a, Vec3f v);

namespace f64 {

Vec3<Real> divide(Vec3d v, double s);
Vec3<Real> direction(Vec3d a, Vec3d b);
Vec3<Real> reject(Vec3d v, Vec3d n);
Real signed_angle(Vec3d a, Vec3d b, Vec3d n);
Real triangle_area(Vec3d a, Vec3d b, Vec3d c);
Vec3<Real> barycentric(Vec3d p, Vec3d a, Vec3d b, Vec3d c);
Real tetrahedron_volume(Vec3d a, Vec3d b, Vec3d c, Vec3d d);
Sign orientation(Vec3d a, Vec3d b, Vec3d c, Vec3d d);
Sign in_sphere(Vec3d a, Vec3d b, Vec3d c, Vec3d d, Vec3d p);

Vec3<Real> rotate(Quaternion<double> q, Vec3d v);
Quaternion<Real> quaternion_product(Quaternion<double> q, Quaternion<double> r);
Quaternion<Real> quaternion_normalize(Quaternion<double> q);
Quaternion<Real> quaternion_inverse(Quaternion<double> q);
Real quaternion_angle(Quaternion<double> q, Quaternion<double> r);
Matrix3<Real> quaternion_to_matrix(Quaternion<double> q);
Quaternion<Real> matrix_to_quaternion(Matrix3<double> m);
Quaternion<Real> from_axis_angle(Vec3d n, double theta);
Quaternion<Real> rotation_between(Vec3d a, Vec3d b);
Quaternion<Real> nlerp(Quaternion<double> q, Quaternion<double> r, double t);

Vec3<Real> transform_vector(Matrix3<double> m, Vec3d v);
Vec3<Real> transform_normal(Matrix3<double> m, Vec3d n);
Vec3<Real> transform_point(Transform<double> x, Vec3d v);
Vec3<Real> inverse_transform_point(Transform<double> x, Vec3d v);
/// The exact bounds, for `rounded_outward`.
Box<Real> transform_box_outward(Transform<double> x, Box<double> box);
Matrix3<Real> matrix_product(Matrix3<double> m, Matrix3<double> n);
Matrix3<Real> matrix_inverse(Matrix3<double> m);
Transform<Real> transform_product(Transform<double> x, Transform<double> y);
Transform<Real> transform_inverse(Transform<double> x);
Matrix4<Real> matrix4_product(Matrix4<double> a, Matrix4<double> b);
Matrix4<Real> matrix4_inverse(Matrix4<double> a);
Real matrix4_determinant(Matrix4<double> a);
Vec3<Real> project_point(Matrix4<double> a, Vec3d v);

}  // namespace f64
}  // namespace truevec::oracle
