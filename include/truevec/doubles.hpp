// The operations of operations.hpp and arrays.hpp on doubles, with the same formulas and contract.
//
//   double d = truevec::dot(a, b);                       // If a or b is a Vec3d.
//   double e = truevec::f64::dot({1, 2, 3}, {4, 5, 6});  // Bare braces would be floats.
//   bool ok = truevec::f64::is_valid(a);                 // The predicates are only in f64.
#pragma once

#include <concepts>

#include <truevec/export.hpp>
#include <truevec/number_views.hpp>
#include <truevec/status.hpp>
#include <truevec/vec3_views.hpp>

namespace truevec {

namespace f64 {

[[nodiscard]] TRUEVEC_API Vec3d add(Vec3d a, Vec3d b) noexcept;
[[nodiscard]] TRUEVEC_API Vec3d subtract(Vec3d a, Vec3d b) noexcept;
[[nodiscard]] TRUEVEC_API Vec3d negate(Vec3d v) noexcept;
[[nodiscard]] TRUEVEC_API Vec3d scale(Vec3d v, DoubleArgument s) noexcept;
[[nodiscard]] TRUEVEC_API Vec3d add_scaled(Vec3d a, Vec3d b, DoubleArgument s) noexcept;
[[nodiscard]] TRUEVEC_API Vec3d lerp(Vec3d a, Vec3d b, DoubleArgument t) noexcept;

[[nodiscard]] TRUEVEC_API double dot(Vec3d a, Vec3d b) noexcept;
[[nodiscard]] TRUEVEC_API Vec3d cross(Vec3d a, Vec3d b) noexcept;
[[nodiscard]] TRUEVEC_API double triple(Vec3d a, Vec3d b, Vec3d c) noexcept;

[[nodiscard]] TRUEVEC_API double length_squared(Vec3d v) noexcept;
[[nodiscard]] TRUEVEC_API double length(Vec3d v) noexcept;
[[nodiscard]] TRUEVEC_API double distance_squared(Vec3d a, Vec3d b) noexcept;
[[nodiscard]] TRUEVEC_API double distance(Vec3d a, Vec3d b) noexcept;
[[nodiscard]] TRUEVEC_API Vec3d normalize(Vec3d v) noexcept;

[[nodiscard]] TRUEVEC_API Vec3d reflect(Vec3d v, Vec3d n) noexcept;
[[nodiscard]] TRUEVEC_API Vec3d reflect_scaled(Vec3d v, Vec3d n, DoubleArgument s) noexcept;
[[nodiscard]] TRUEVEC_API Vec3d project(Vec3d v, Vec3d n) noexcept;
[[nodiscard]] TRUEVEC_API double projection_length(Vec3d v, Vec3d n) noexcept;

[[nodiscard]] TRUEVEC_API double cos_angle(Vec3d a, Vec3d b) noexcept;
[[nodiscard]] TRUEVEC_API double angle(Vec3d a, Vec3d b) noexcept;
[[nodiscard]] TRUEVEC_API Vec3d triangle_normal(Vec3d a, Vec3d b, Vec3d c) noexcept;

[[nodiscard]] TRUEVEC_API bool is_valid(Vec3d v) noexcept;
[[nodiscard]] TRUEVEC_API bool is_normalized(Vec3d v, DoubleArgument tolerance = 0.0005) noexcept;
[[nodiscard]] TRUEVEC_API bool nearly_equal(Vec3d a, Vec3d b, DoubleArgument tolerance) noexcept;
[[nodiscard]] TRUEVEC_API bool within_cone(Vec3d a, Vec3d b, DoubleArgument min_cosine) noexcept;

}  // namespace f64

// These are templates so that bare braces stay floats, and so that a program's own function or
// operator for Vec3d takes precedence.

template <std::same_as<Vec3d> V>
[[nodiscard]] Vec3d add(V a, V b) noexcept {
  return f64::add(a, b);
}
template <std::same_as<Vec3d> V>
[[nodiscard]] Vec3d subtract(V a, V b) noexcept {
  return f64::subtract(a, b);
}
template <std::same_as<Vec3d> V>
[[nodiscard]] Vec3d negate(V v) noexcept {
  return f64::negate(v);
}
template <std::same_as<Vec3d> V>
[[nodiscard]] Vec3d scale(V v, DoubleArgument s) noexcept {
  return f64::scale(v, s);
}
template <std::same_as<Vec3d> V>
[[nodiscard]] Vec3d add_scaled(V a, V b, DoubleArgument s) noexcept {
  return f64::add_scaled(a, b, s);
}
template <std::same_as<Vec3d> V>
[[nodiscard]] Vec3d lerp(V a, V b, DoubleArgument t) noexcept {
  return f64::lerp(a, b, t);
}

template <std::same_as<Vec3d> V>
[[nodiscard]] double dot(V a, V b) noexcept {
  return f64::dot(a, b);
}
template <std::same_as<Vec3d> V>
[[nodiscard]] Vec3d cross(V a, V b) noexcept {
  return f64::cross(a, b);
}
template <std::same_as<Vec3d> V>
[[nodiscard]] double triple(V a, V b, V c) noexcept {
  return f64::triple(a, b, c);
}

template <std::same_as<Vec3d> V>
[[nodiscard]] double length_squared(V v) noexcept {
  return f64::length_squared(v);
}
template <std::same_as<Vec3d> V>
[[nodiscard]] double length(V v) noexcept {
  return f64::length(v);
}
template <std::same_as<Vec3d> V>
[[nodiscard]] double distance_squared(V a, V b) noexcept {
  return f64::distance_squared(a, b);
}
template <std::same_as<Vec3d> V>
[[nodiscard]] double distance(V a, V b) noexcept {
  return f64::distance(a, b);
}
template <std::same_as<Vec3d> V>
[[nodiscard]] Vec3d normalize(V v) noexcept {
  return f64::normalize(v);
}

template <std::same_as<Vec3d> V>
[[nodiscard]] Vec3d reflect(V v, V n) noexcept {
  return f64::reflect(v, n);
}
template <std::same_as<Vec3d> V>
[[nodiscard]] Vec3d reflect_scaled(V v, V n, DoubleArgument s) noexcept {
  return f64::reflect_scaled(v, n, s);
}
template <std::same_as<Vec3d> V>
[[nodiscard]] Vec3d project(V v, V n) noexcept {
  return f64::project(v, n);
}
template <std::same_as<Vec3d> V>
[[nodiscard]] double projection_length(V v, V n) noexcept {
  return f64::projection_length(v, n);
}

template <std::same_as<Vec3d> V>
[[nodiscard]] double cos_angle(V a, V b) noexcept {
  return f64::cos_angle(a, b);
}
template <std::same_as<Vec3d> V>
[[nodiscard]] double angle(V a, V b) noexcept {
  return f64::angle(a, b);
}
template <std::same_as<Vec3d> V>
[[nodiscard]] Vec3d triangle_normal(V a, V b, V c) noexcept {
  return f64::triangle_normal(a, b, c);
}

template <std::same_as<Vec3d> V>
[[nodiscard]] Vec3d operator+(V a, V b) noexcept {
  return f64::add(a, b);
}
template <std::same_as<Vec3d> V>
[[nodiscard]] Vec3d operator-(V a, V b) noexcept {
  return f64::subtract(a, b);
}
template <std::same_as<Vec3d> V>
[[nodiscard]] Vec3d operator-(V v) noexcept {
  return f64::negate(v);
}
template <std::same_as<Vec3d> V>
[[nodiscard]] Vec3d operator*(V v, DoubleArgument s) noexcept {
  return f64::scale(v, s);
}
template <std::same_as<Vec3d> V>
[[nodiscard]] Vec3d operator*(DoubleArgument s, V v) noexcept {
  return f64::scale(v, s);
}
template <std::same_as<Vec3d> V>
Vec3d& operator+=(V& a, V b) noexcept {
  return a = f64::add(a, b);
}
template <std::same_as<Vec3d> V>
Vec3d& operator-=(V& a, V b) noexcept {
  return a = f64::subtract(a, b);
}
template <std::same_as<Vec3d> V>
Vec3d& operator*=(V& v, DoubleArgument s) noexcept {
  return v = f64::scale(v, s);
}

// The array forms.

template <class = void>
TRUEVEC_API Status add(Vec3Input<double> a, Vec3Input<double> b, Vec3Output<double> out) noexcept;
template <class = void>
TRUEVEC_API Status subtract(Vec3Input<double> a, Vec3Input<double> b,
                            Vec3Output<double> out) noexcept;
template <class = void>
TRUEVEC_API Status negate(Vec3Input<double> v, Vec3Output<double> out) noexcept;
template <class = void>
TRUEVEC_API Status scale(Vec3Input<double> v, NumberInput<double> s,
                         Vec3Output<double> out) noexcept;
template <class = void>
TRUEVEC_API Status add_scaled(Vec3Input<double> a, Vec3Input<double> b, NumberInput<double> s,
                              Vec3Output<double> out) noexcept;
template <class = void>
TRUEVEC_API Status lerp(Vec3Input<double> a, Vec3Input<double> b, NumberInput<double> t,
                        Vec3Output<double> out) noexcept;

template <class = void>
TRUEVEC_API Status dot(Vec3Input<double> a, Vec3Input<double> b, Strided<double> out) noexcept;
template <class = void>
TRUEVEC_API Status cross(Vec3Input<double> a, Vec3Input<double> b, Vec3Output<double> out) noexcept;
template <class = void>
TRUEVEC_API Status triple(Vec3Input<double> a, Vec3Input<double> b, Vec3Input<double> c,
                          Strided<double> out) noexcept;

template <class = void>
TRUEVEC_API Status length_squared(Vec3Input<double> v, Strided<double> out) noexcept;
template <class = void>
TRUEVEC_API Status length(Vec3Input<double> v, Strided<double> out) noexcept;
template <class = void>
TRUEVEC_API Status distance_squared(Vec3Input<double> a, Vec3Input<double> b,
                                    Strided<double> out) noexcept;
template <class = void>
TRUEVEC_API Status distance(Vec3Input<double> a, Vec3Input<double> b, Strided<double> out) noexcept;
template <class = void>
TRUEVEC_API Status normalize(Vec3Input<double> v, Vec3Output<double> out) noexcept;

template <class = void>
TRUEVEC_API Status reflect(Vec3Input<double> v, Vec3Input<double> n,
                           Vec3Output<double> out) noexcept;
template <class = void>
TRUEVEC_API Status reflect_scaled(Vec3Input<double> v, Vec3Input<double> n, NumberInput<double> s,
                                  Vec3Output<double> out) noexcept;
template <class = void>
TRUEVEC_API Status project(Vec3Input<double> v, Vec3Input<double> n,
                           Vec3Output<double> out) noexcept;
template <class = void>
TRUEVEC_API Status projection_length(Vec3Input<double> v, Vec3Input<double> n,
                                     Strided<double> out) noexcept;

template <class = void>
TRUEVEC_API Status cos_angle(Vec3Input<double> a, Vec3Input<double> b,
                             Strided<double> out) noexcept;
template <class = void>
TRUEVEC_API Status angle(Vec3Input<double> a, Vec3Input<double> b, Strided<double> out) noexcept;
template <class = void>
TRUEVEC_API Status triangle_normal(Vec3Input<double> a, Vec3Input<double> b, Vec3Input<double> c,
                                   Vec3Output<double> out) noexcept;

TRUEVEC_API Status each_is_valid(Vec3Input<double> v, TruthOutput out) noexcept;
TRUEVEC_API Status each_is_normalized(Vec3Input<double> v, NumberInput<double> tolerance,
                                      TruthOutput out) noexcept;
TRUEVEC_API Status each_nearly_equal(Vec3Input<double> a, Vec3Input<double> b,
                                     NumberInput<double> tolerance, TruthOutput out) noexcept;
TRUEVEC_API Status each_within_cone(Vec3Input<double> a, Vec3Input<double> b,
                                    NumberInput<double> min_cosine, TruthOutput out) noexcept;

}  // namespace truevec
