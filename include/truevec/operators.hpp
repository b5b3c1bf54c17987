// Each operator rounds, so `a + b * s` rounds twice where `add_scaled(a, b, s)` rounds once.
#pragma once

#include <truevec/doubles.hpp>
#include <truevec/geometry.hpp>
#include <truevec/operations.hpp>

namespace truevec {

[[nodiscard]] inline Vec3f operator+(Vec3f a, Vec3f b) noexcept { return add(a, b); }
[[nodiscard]] inline Vec3f operator-(Vec3f a, Vec3f b) noexcept { return subtract(a, b); }
[[nodiscard]] inline Vec3f operator-(Vec3f v) noexcept { return negate(v); }
[[nodiscard]] inline Vec3f operator*(Vec3f v, FloatArgument s) noexcept { return scale(v, s); }
[[nodiscard]] inline Vec3f operator*(FloatArgument s, Vec3f v) noexcept { return scale(v, s); }

inline Vec3f& operator+=(Vec3f& a, Vec3f b) noexcept { return a = add(a, b); }
inline Vec3f& operator-=(Vec3f& a, Vec3f b) noexcept { return a = subtract(a, b); }
inline Vec3f& operator*=(Vec3f& v, FloatArgument s) noexcept { return v = scale(v, s); }

// The rest are the weakest of overloads, so a program's own operators take precedence.

namespace detail {

template <class Shape>
struct Operand {
  Operand(const Shape& shape) noexcept : value(shape) {}
  Shape value;
};

template <class Shape>
using OperandOf =
    std::conditional_t<std::is_floating_point_v<Shape>, ArgumentOf<Shape>, Operand<Shape>>;

}  // namespace detail

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types.
#define TRUEVEC_OPERATOR(Float, Result, Left, symbol, Right, call)                      \
  template <class = void>                                                               \
  [[nodiscard]] Result<Float> operator symbol(detail::OperandOf<detail::Left<Float>> a, \
      detail::OperandOf<detail::Right<Float>> b) noexcept {                             \
    return call;                                                                        \
  }
#define TRUEVEC_ASSIGNING(Float, Left, symbol, Right, name)                             \
  TRUEVEC_OPERATOR(Float, Left, Left, symbol, Right, name(a.value, b.value))            \
  template <class = void>                                                               \
  Left<Float>& operator symbol##=(Left<Float>& a,                                       \
      detail::Ways<detail::Right<Float>>::Single b) noexcept {                          \
    return a = name(a, b.value);                                                        \
  }
#define TRUEVEC_PRODUCTS(Float, space)                                                  \
  TRUEVEC_ASSIGNING(Float, Vec3, /, Number, space::divide)                              \
  TRUEVEC_ASSIGNING(Float, Quaternion, *, Quaternion, space::quaternion_product)        \
  TRUEVEC_ASSIGNING(Float, Matrix3, *, Matrix3, space::matrix_product)                  \
  TRUEVEC_ASSIGNING(Float, Transform, *, Transform, space::transform_product)           \
  TRUEVEC_ASSIGNING(Float, Matrix4, *, Matrix4, space::matrix4_product)                 \
  TRUEVEC_OPERATOR(Float, Vec3, Quaternion, *, Vec3, space::rotate(a.value, b.value))   \
  TRUEVEC_OPERATOR(Float, Vec3, Matrix3, *, Vec3, space::transform_vector(a.value, b.value)) \
  TRUEVEC_OPERATOR(Float, Vec3, Transform, *, Vec3, space::transform_point(a.value, b.value))
// NOLINTEND(bugprone-macro-parentheses)

// v / s, q * r, M * N, X * Y and A * B, each with its assignment; and q * v, M * v and X * v.
TRUEVEC_PRODUCTS(float, detail::floats)
TRUEVEC_PRODUCTS(double, f64)

TRUEVEC_ASSIGNING(double, Vec3, +, Vec3, f64::add)
TRUEVEC_ASSIGNING(double, Vec3, -, Vec3, f64::subtract)
TRUEVEC_ASSIGNING(double, Vec3, *, Number, f64::scale)
TRUEVEC_OPERATOR(double, Vec3, Number, *, Vec3, f64::scale(b.value, a.value))
// clang-format on

#undef TRUEVEC_PRODUCTS
#undef TRUEVEC_ASSIGNING
#undef TRUEVEC_OPERATOR

template <class = void>
[[nodiscard]] Vec3d operator-(detail::Operand<Vec3d> v) noexcept {
  return f64::negate(v.value);
}

}  // namespace truevec
