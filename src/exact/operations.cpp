#include "exact/operations.hpp"

#include "exact/rounding.hpp"
#include "kernels/scalar.hpp"

namespace truevec::exact {
namespace {

namespace formula = scalar::formula;

template <class P>
Vec3f round_each(const Vec3<P>& v) {
  return {round_value(v.x), round_value(v.y), round_value(v.z)};
}

template <class P>
Vec3f round_normalized(const Vec3<P>& v) {
  const auto squared = formula::length_squared(v);
  if (squared.view().is_zero()) return round_each(v);
  return {round_over_root(v.x, squared), round_over_root(v.y, squared),
          round_over_root(v.z, squared)};
}

auto product_of_squared_lengths(Vec3f a, Vec3f b) {
  return formula::length_squared(lift(a)) * formula::length_squared(lift(b));
}

// Increasing, so it clears a root from a comparison whatever the signs.
template <class P>
auto signed_square(const P& p) {
  return p * p.magnitude();
}

}  // namespace

float add_scaled(float a, float b, float s) {
  return round_value(formula::add_scaled(lift(a), lift(b), lift(s)));
}

float lerp(float a, float b, float t) {
  return round_value(formula::lerp(lift(a), lift(b), lift(t)));
}

float dot(Vec3f a, Vec3f b) { return round_value(formula::dot(lift(a), lift(b))); }

Vec3f cross(Vec3f a, Vec3f b) { return round_each(formula::cross(lift(a), lift(b))); }

float triple(Vec3f a, Vec3f b, Vec3f c) {
  return round_value(formula::triple(lift(a), lift(b), lift(c)));
}

float length_squared(Vec3f v) { return round_value(formula::length_squared(lift(v))); }

float length(Vec3f v) { return round_root(formula::length_squared(lift(v))); }

float distance_squared(Vec3f a, Vec3f b) {
  return round_value(formula::distance_squared(lift(a), lift(b)));
}

float distance(Vec3f a, Vec3f b) { return round_root(formula::distance_squared(lift(a), lift(b))); }

Vec3f normalize(Vec3f v) { return round_normalized(lift(v)); }

Vec3f reflect(Vec3f v, Vec3f n) { return round_each(formula::reflect(lift(v), lift(n))); }

Vec3f reflect_scaled(Vec3f v, Vec3f n, float s) {
  return round_each(formula::scaled(formula::reflect(lift(v), lift(n)), lift(s)));
}

Vec3f project(Vec3f v, Vec3f n) {
  const auto p = formula::scaled(lift(n), formula::dot(lift(v), lift(n)));
  const auto q = formula::length_squared(lift(n));
  return {round_quotient(p.x, q), round_quotient(p.y, q), round_quotient(p.z, q)};
}

float projection_length(Vec3f v, Vec3f n) {
  return round_over_root(formula::dot(lift(v), lift(n)), formula::length_squared(lift(n)));
}

float cos_angle(Vec3f a, Vec3f b) {
  return round_over_root(formula::dot(lift(a), lift(b)), product_of_squared_lengths(a, b));
}

Vec3f triangle_normal(Vec3f a, Vec3f b, Vec3f c) {
  return round_normalized(formula::edge_cross(lift(a), lift(b), lift(c)));
}

bool is_normalized(Vec3f v, float tolerance) {
  const auto squared = formula::length_squared(lift(v));
  return std::is_gteq(compare(squared, signed_square(lift(1) - lift(tolerance)))) &&
         std::is_lteq(compare(squared, signed_square(lift(1) + lift(tolerance))));
}

bool nearly_equal(float a, float b, float tolerance) {
  return std::is_lteq(compare((lift(a) - lift(b)).magnitude(), lift(tolerance)));
}

bool within_cone(Vec3f a, Vec3f b, float min_cosine) {
  const auto lengths = product_of_squared_lengths(a, b);
  if (!lengths.view().is_finite() || lengths.view().is_zero()) return false;  // The cosine is NaN.
  return std::is_gteq(compare(signed_square(formula::dot(lift(a), lift(b))),
                              signed_square(lift(min_cosine)) * lengths));
}

}  // namespace truevec::exact
