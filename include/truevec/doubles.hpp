// The operations of operations.hpp and arrays.hpp on doubles, with the same formulas and contract.
//
//   double d = truevec::dot(a, b);                       // If a or b is a Vec3d.
//   double e = truevec::f64::dot({1, 2, 3}, {4, 5, 6});  // Bare braces would be floats.
//   bool ok = truevec::f64::is_valid(a);                 // The predicates are only in f64.
#pragma once

#include <truevec/declare.hpp>
#include <truevec/operations.hpp>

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

// Each of those but the predicates also has its name in truevec, for a Vec3d, and for other
// libraries' vectors of floats or doubles.

TRUEVEC_FORWARD(Vec3, add, (Vec3, a), (Vec3, b))
TRUEVEC_FORWARD(Vec3, subtract, (Vec3, a), (Vec3, b))
TRUEVEC_FORWARD(Vec3, negate, (Vec3, v))
TRUEVEC_FORWARD(Vec3, scale, (Vec3, v), (Number, s))
TRUEVEC_FORWARD(Vec3, add_scaled, (Vec3, a), (Vec3, b), (Number, s))
TRUEVEC_FORWARD(Vec3, lerp, (Vec3, a), (Vec3, b), (Number, t))
TRUEVEC_FORWARD(Number, dot, (Vec3, a), (Vec3, b))
TRUEVEC_FORWARD(Vec3, cross, (Vec3, a), (Vec3, b))
TRUEVEC_FORWARD(Number, triple, (Vec3, a), (Vec3, b), (Vec3, c))
TRUEVEC_FORWARD(Number, length_squared, (Vec3, v))
TRUEVEC_FORWARD(Number, length, (Vec3, v))
TRUEVEC_FORWARD(Number, distance_squared, (Vec3, a), (Vec3, b))
TRUEVEC_FORWARD(Number, distance, (Vec3, a), (Vec3, b))
TRUEVEC_FORWARD(Vec3, normalize, (Vec3, v))
TRUEVEC_FORWARD(Vec3, reflect, (Vec3, v), (Vec3, n))
TRUEVEC_FORWARD(Vec3, reflect_scaled, (Vec3, v), (Vec3, n), (Number, s))
TRUEVEC_FORWARD(Vec3, project, (Vec3, v), (Vec3, n))
TRUEVEC_FORWARD(Number, projection_length, (Vec3, v), (Vec3, n))
TRUEVEC_FORWARD(Number, cos_angle, (Vec3, a), (Vec3, b))
TRUEVEC_FORWARD(Number, angle, (Vec3, a), (Vec3, b))
TRUEVEC_FORWARD(Vec3, triangle_normal, (Vec3, a), (Vec3, b), (Vec3, c))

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
