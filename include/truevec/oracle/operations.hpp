// The value of each vector operation before it is rounded. Slow, and written to be obviously right.
#pragma once

#include <truevec/oracle/real.hpp>
#include <truevec/vec3.hpp>

namespace truevec::oracle {

Vec3<Real> add(Vec3f a, Vec3f b);
Vec3<Real> subtract(Vec3f a, Vec3f b);
Vec3<Real> negate(Vec3f v);
Vec3<Real> scale(Vec3f v, float s);
Vec3<Real> add_scaled(Vec3f a, Vec3f b, float s);
Vec3<Real> lerp(Vec3f a, Vec3f b, float t);
Real dot(Vec3f a, Vec3f b);
Vec3<Real> cross(Vec3f a, Vec3f b);
Real triple(Vec3f a, Vec3f b, Vec3f c);
Real length_squared(Vec3f v);
Real length(Vec3f v);
Real distance_squared(Vec3f a, Vec3f b);
Real distance(Vec3f a, Vec3f b);
Vec3<Real> normalize(Vec3f v);
Vec3<Real> reflect(Vec3f v, Vec3f n);
Vec3<Real> reflect_scaled(Vec3f v, Vec3f n, float s);
Vec3<Real> project(Vec3f v, Vec3f n);
Real projection_length(Vec3f v, Vec3f n);
Real cos_angle(Vec3f a, Vec3f b);
Real angle(Vec3f a, Vec3f b);
Vec3<Real> triangle_normal(Vec3f a, Vec3f b, Vec3f c);
bool is_valid(Vec3f v);
bool is_normalized(Vec3f v, float tolerance);
bool nearly_equal(Vec3f a, Vec3f b, float tolerance);
bool within_cone(Vec3f a, Vec3f b, float min_cosine);

// The same on doubles. They are no overloads, so that each name above stays one function.
namespace f64 {

Vec3<Real> add(Vec3d a, Vec3d b);
Vec3<Real> subtract(Vec3d a, Vec3d b);
Vec3<Real> negate(Vec3d v);
Vec3<Real> scale(Vec3d v, double s);
Vec3<Real> add_scaled(Vec3d a, Vec3d b, double s);
Vec3<Real> lerp(Vec3d a, Vec3d b, double t);
Real dot(Vec3d a, Vec3d b);
Vec3<Real> cross(Vec3d a, Vec3d b);
Real triple(Vec3d a, Vec3d b, Vec3d c);
Real length_squared(Vec3d v);
Real length(Vec3d v);
Real distance_squared(Vec3d a, Vec3d b);
Real distance(Vec3d a, Vec3d b);
Vec3<Real> normalize(Vec3d v);
Vec3<Real> reflect(Vec3d v, Vec3d n);
Vec3<Real> reflect_scaled(Vec3d v, Vec3d n, double s);
Vec3<Real> project(Vec3d v, Vec3d n);
Real projection_length(Vec3d v, Vec3d n);
Real cos_angle(Vec3d a, Vec3d b);
Real angle(Vec3d a, Vec3d b);
Vec3<Real> triangle_normal(Vec3d a, Vec3d b, Vec3d c);
bool is_valid(Vec3d v);
bool is_normalized(Vec3d v, double tolerance);
bool nearly_equal(Vec3d a, Vec3d b, double tolerance);
bool within_cone(Vec3d a, Vec3d b, double min_cosine);

}  // namespace f64
}  // namespace truevec::oracle
