// Array forms: out[i] is what the single call returns for element i of each input, bit for bit.
// A lone number or vector applies to every element. `out` may be one of the inputs; any alignment
// will do. vec3_views.hpp and number_views.hpp list what can be passed.
#pragma once

#include <span>

#include <truevec/export.hpp>
#include <truevec/number_views.hpp>
#include <truevec/status.hpp>
#include <truevec/vec3_views.hpp>

namespace truevec {

TRUEVEC_API Status add(Vec3Input<float> a, Vec3Input<float> b, Vec3Output<float> out) noexcept;
TRUEVEC_API Status subtract(Vec3Input<float> a, Vec3Input<float> b, Vec3Output<float> out) noexcept;
TRUEVEC_API Status negate(Vec3Input<float> v, Vec3Output<float> out) noexcept;
TRUEVEC_API Status scale(Vec3Input<float> v, FloatArgument s, Vec3Output<float> out) noexcept;
TRUEVEC_API Status add_scaled(Vec3Input<float> a, Vec3Input<float> b, FloatArgument s,
                              Vec3Output<float> out) noexcept;
TRUEVEC_API Status lerp(Vec3Input<float> a, Vec3Input<float> b, FloatArgument t,
                        Vec3Output<float> out) noexcept;

TRUEVEC_API Status dot(Vec3Input<float> a, Vec3Input<float> b, std::span<float> out) noexcept;
TRUEVEC_API Status cross(Vec3Input<float> a, Vec3Input<float> b, Vec3Output<float> out) noexcept;
TRUEVEC_API Status triple(Vec3Input<float> a, Vec3Input<float> b, Vec3Input<float> c,
                          std::span<float> out) noexcept;

TRUEVEC_API Status length_squared(Vec3Input<float> v, std::span<float> out) noexcept;
TRUEVEC_API Status length(Vec3Input<float> v, std::span<float> out) noexcept;
TRUEVEC_API Status distance_squared(Vec3Input<float> a, Vec3Input<float> b,
                                    std::span<float> out) noexcept;
TRUEVEC_API Status distance(Vec3Input<float> a, Vec3Input<float> b, std::span<float> out) noexcept;
TRUEVEC_API Status normalize(Vec3Input<float> v, Vec3Output<float> out) noexcept;

TRUEVEC_API Status reflect(Vec3Input<float> v, Vec3Input<float> n, Vec3Output<float> out) noexcept;
TRUEVEC_API Status reflect_scaled(Vec3Input<float> v, Vec3Input<float> n, FloatArgument s,
                                  Vec3Output<float> out) noexcept;
TRUEVEC_API Status project(Vec3Input<float> v, Vec3Input<float> n, Vec3Output<float> out) noexcept;
TRUEVEC_API Status projection_length(Vec3Input<float> v, Vec3Input<float> n,
                                     std::span<float> out) noexcept;

TRUEVEC_API Status cos_angle(Vec3Input<float> a, Vec3Input<float> b, std::span<float> out) noexcept;
TRUEVEC_API Status angle(Vec3Input<float> a, Vec3Input<float> b, std::span<float> out) noexcept;
TRUEVEC_API Status triangle_normal(Vec3Input<float> a, Vec3Input<float> b, Vec3Input<float> c,
                                   Vec3Output<float> out) noexcept;

// The same with an array for the scalar, or with strided results. They are templates only so that
// a call which fits a form above takes that one.

template <class = void>
TRUEVEC_API Status scale(Vec3Input<float> v, NumberInput<float> s, Vec3Output<float> out) noexcept;
template <class = void>
TRUEVEC_API Status add_scaled(Vec3Input<float> a, Vec3Input<float> b, NumberInput<float> s,
                              Vec3Output<float> out) noexcept;
template <class = void>
TRUEVEC_API Status lerp(Vec3Input<float> a, Vec3Input<float> b, NumberInput<float> t,
                        Vec3Output<float> out) noexcept;
template <class = void>
TRUEVEC_API Status dot(Vec3Input<float> a, Vec3Input<float> b, Strided<float> out) noexcept;
template <class = void>
TRUEVEC_API Status triple(Vec3Input<float> a, Vec3Input<float> b, Vec3Input<float> c,
                          Strided<float> out) noexcept;
template <class = void>
TRUEVEC_API Status length_squared(Vec3Input<float> v, Strided<float> out) noexcept;
template <class = void>
TRUEVEC_API Status length(Vec3Input<float> v, Strided<float> out) noexcept;
template <class = void>
TRUEVEC_API Status distance_squared(Vec3Input<float> a, Vec3Input<float> b,
                                    Strided<float> out) noexcept;
template <class = void>
TRUEVEC_API Status distance(Vec3Input<float> a, Vec3Input<float> b, Strided<float> out) noexcept;
template <class = void>
TRUEVEC_API Status reflect_scaled(Vec3Input<float> v, Vec3Input<float> n, NumberInput<float> s,
                                  Vec3Output<float> out) noexcept;
template <class = void>
TRUEVEC_API Status projection_length(Vec3Input<float> v, Vec3Input<float> n,
                                     Strided<float> out) noexcept;
template <class = void>
TRUEVEC_API Status cos_angle(Vec3Input<float> a, Vec3Input<float> b, Strided<float> out) noexcept;
template <class = void>
TRUEVEC_API Status angle(Vec3Input<float> a, Vec3Input<float> b, Strided<float> out) noexcept;

// The predicates. Their names differ, so that `is_valid` stays one function to pass to an
// algorithm.

TRUEVEC_API Status each_is_valid(Vec3Input<float> v, TruthOutput out) noexcept;
TRUEVEC_API Status each_is_normalized(Vec3Input<float> v, NumberInput<float> tolerance,
                                      TruthOutput out) noexcept;
TRUEVEC_API Status each_nearly_equal(Vec3Input<float> a, Vec3Input<float> b,
                                     NumberInput<float> tolerance, TruthOutput out) noexcept;
TRUEVEC_API Status each_within_cone(Vec3Input<float> a, Vec3Input<float> b,
                                    NumberInput<float> min_cosine, TruthOutput out) noexcept;

}  // namespace truevec
