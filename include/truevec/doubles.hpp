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

// Each of those but the predicates also has its name in truevec, for calls with a Vec3d. These are
// the weakest of overloads: bare braces stay floats, and a program's own function for Vec3d, even a
// generic one, takes precedence. That is what the empty pack and the Operand are for.

#define TRUEVEC_UNWRAP(...) __VA_ARGS__
#define TRUEVEC_FORWARD(Result, name, parameters, ...)                        \
  template <class A = Vec3d, class B = Vec3d, class C = Vec3d, class... None> \
  requires std::same_as<void(A, B, C, None...), void(Vec3d, Vec3d, Vec3d)>    \
  [[nodiscard]] Result name(TRUEVEC_UNWRAP parameters, None...) noexcept {    \
    return f64::name(__VA_ARGS__);                                            \
  }

TRUEVEC_FORWARD(Vec3d, add, (A a, B b), a, b)
TRUEVEC_FORWARD(Vec3d, subtract, (A a, B b), a, b)
TRUEVEC_FORWARD(Vec3d, negate, (A a), a)
TRUEVEC_FORWARD(Vec3d, scale, (A a, DoubleArgument s), a, s)
TRUEVEC_FORWARD(Vec3d, add_scaled, (A a, B b, DoubleArgument s), a, b, s)
TRUEVEC_FORWARD(Vec3d, lerp, (A a, B b, DoubleArgument s), a, b, s)
TRUEVEC_FORWARD(double, dot, (A a, B b), a, b)
TRUEVEC_FORWARD(Vec3d, cross, (A a, B b), a, b)
TRUEVEC_FORWARD(double, triple, (A a, B b, C c), a, b, c)
TRUEVEC_FORWARD(double, length_squared, (A a), a)
TRUEVEC_FORWARD(double, length, (A a), a)
TRUEVEC_FORWARD(double, distance_squared, (A a, B b), a, b)
TRUEVEC_FORWARD(double, distance, (A a, B b), a, b)
TRUEVEC_FORWARD(Vec3d, normalize, (A a), a)
TRUEVEC_FORWARD(Vec3d, reflect, (A a, B b), a, b)
TRUEVEC_FORWARD(Vec3d, reflect_scaled, (A a, B b, DoubleArgument s), a, b, s)
TRUEVEC_FORWARD(Vec3d, project, (A a, B b), a, b)
TRUEVEC_FORWARD(double, projection_length, (A a, B b), a, b)
TRUEVEC_FORWARD(double, cos_angle, (A a, B b), a, b)
TRUEVEC_FORWARD(double, angle, (A a, B b), a, b)
TRUEVEC_FORWARD(Vec3d, triangle_normal, (A a, B b, C c), a, b, c)

#undef TRUEVEC_FORWARD
#undef TRUEVEC_UNWRAP

namespace detail {

struct Operand : Vec3d {
  Operand(const Vec3d& v) noexcept : Vec3d(v) {}
  Operand(double first, double second, double third) noexcept : Vec3d{first, second, third} {}
};

}  // namespace detail

template <class = void>
[[nodiscard]] Vec3d operator+(detail::Operand a, detail::Operand b) noexcept {
  return f64::add(a, b);
}
template <class = void>
[[nodiscard]] Vec3d operator-(detail::Operand a, detail::Operand b) noexcept {
  return f64::subtract(a, b);
}
template <class = void>
[[nodiscard]] Vec3d operator-(detail::Operand v) noexcept {
  return f64::negate(v);
}
template <class = void>
[[nodiscard]] Vec3d operator*(detail::Operand v, DoubleArgument s) noexcept {
  return f64::scale(v, s);
}
template <class = void>
[[nodiscard]] Vec3d operator*(DoubleArgument s, detail::Operand v) noexcept {
  return f64::scale(v, s);
}

template <class = void>
Vec3d& operator+=(Vec3d& a, detail::Operand b) noexcept {
  return a = f64::add(a, b);
}
template <class = void>
Vec3d& operator-=(Vec3d& a, detail::Operand b) noexcept {
  return a = f64::subtract(a, b);
}
template <class = void>
Vec3d& operator*=(Vec3d& v, DoubleArgument s) noexcept {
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
