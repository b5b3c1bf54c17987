#include <truevec/oracle/operations.hpp>

#include "oracle/to_real.hpp"
#include "oracle/vector.hpp"

namespace truevec::oracle {
namespace {

Vec3<Real> to_reals(const Vector& v) { return {to_real(v.x), to_real(v.y), to_real(v.z)}; }

Vec3<Real> unit_vector(const Vector& v) {
  const Number squared = length_squared(v);
  if (squared.is_zero()) return to_reals(v);
  return {over_root(v.x, squared), over_root(v.y, squared), over_root(v.z, squared)};
}

// The cosine is `along / sqrt(lengths_squared)`.
struct Cosine {
  Cosine(Vec3f a, Vec3f b)
      : along(dot(Vector(a), Vector(b))),
        lengths_squared(length_squared(Vector(a)) * length_squared(Vector(b))) {}

  Number along, lengths_squared;
};

}  // namespace

Vec3<Real> add(Vec3f a, Vec3f b) { return to_reals(Vector(a) + Vector(b)); }

Vec3<Real> subtract(Vec3f a, Vec3f b) { return to_reals(Vector(a) - Vector(b)); }

Vec3<Real> negate(Vec3f v) { return to_reals(-Vector(v)); }

Vec3<Real> scale(Vec3f v, float s) { return to_reals(Vector(v) * s); }

Vec3<Real> add_scaled(Vec3f a, Vec3f b, float s) { return to_reals(Vector(a) + Vector(b) * s); }

Vec3<Real> lerp(Vec3f a, Vec3f b, float t) {
  return to_reals(Vector(a) + (Vector(b) - Vector(a)) * t);
}

Real dot(Vec3f a, Vec3f b) { return to_real(dot(Vector(a), Vector(b))); }

Vec3<Real> cross(Vec3f a, Vec3f b) { return to_reals(cross(Vector(a), Vector(b))); }

Real triple(Vec3f a, Vec3f b, Vec3f c) { return to_real(triple(Vector(a), Vector(b), Vector(c))); }

Real length_squared(Vec3f v) { return to_real(length_squared(Vector(v))); }

Real length(Vec3f v) { return root(length_squared(Vector(v))); }

Real distance_squared(Vec3f a, Vec3f b) { return to_real(length_squared(Vector(a) - Vector(b))); }

Real distance(Vec3f a, Vec3f b) { return root(length_squared(Vector(a) - Vector(b))); }

Vec3<Real> normalize(Vec3f v) { return unit_vector(Vector(v)); }

Vec3<Real> reflect(Vec3f v, Vec3f n) { return to_reals(reflect(Vector(v), Vector(n))); }

Vec3<Real> reflect_scaled(Vec3f v, Vec3f n, float s) {
  return to_reals(reflect(Vector(v), Vector(n)) * s);
}

Vec3<Real> project(Vec3f v, Vec3f n) {
  const Vector along = Vector(n) * dot(Vector(v), Vector(n));
  const Number squared = length_squared(Vector(n));
  return {quotient(along.x, squared), quotient(along.y, squared), quotient(along.z, squared)};
}

Real projection_length(Vec3f v, Vec3f n) {
  return over_root(dot(Vector(v), Vector(n)), length_squared(Vector(n)));
}

Real cos_angle(Vec3f a, Vec3f b) {
  const Cosine cosine(a, b);
  return over_root(cosine.along, cosine.lengths_squared);
}

Real angle(Vec3f a, Vec3f b) {
  const Cosine cosine(a, b);
  return arccos_over_root(cosine.along, cosine.lengths_squared);
}

Vec3<Real> triangle_normal(Vec3f a, Vec3f b, Vec3f c) {
  return unit_vector(cross(Vector(b) - Vector(a), Vector(c) - Vector(a)));
}

bool is_valid(Vec3f v) {
  return Number(v.x).is_finite() && Number(v.y).is_finite() && Number(v.z).is_finite();
}

bool is_normalized(Vec3f v, float tolerance) {
  const Number squared = length_squared(Vector(v));
  const Number shortest = 1 - Number(tolerance), longest = 1 + Number(tolerance);
  return Number(tolerance) >= 0 && squared <= longest * longest &&
         (shortest <= 0 || squared >= shortest * shortest);
}

bool nearly_equal(Vec3f a, Vec3f b, float tolerance) {
  const Vector gap = Vector(a) - Vector(b);
  return abs(gap.x) <= tolerance && abs(gap.y) <= tolerance && abs(gap.z) <= tolerance;
}

bool within_cone(Vec3f a, Vec3f b, float min_cosine) {
  // The threshold is a float, so rounding the cosine down to one keeps the comparison.
  return Number(cos_angle(a, b).rounded<float>(Rounding::down)) >= min_cosine;
}

}  // namespace truevec::oracle
