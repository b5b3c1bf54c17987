// The catalogue's algebraic operations, on shapes of Symbols. Each is its formula of the spec, with
// the same special values, and nothing is rounded between one and the next.
#pragma once

#include <string_view>

#include <truevec/declare.hpp>
#include <truevec/symbol_shapes.hpp>

namespace truevec::symbolic {

// The results of the operation with this name. Not part of the interface.
TRUEVEC_API std::vector<Symbol> recorded(std::string_view name,
                                         const std::vector<Symbol>& arguments);

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types.
#define TRUEVEC_OF_SYMBOLS(Type, it) const TRUEVEC_SHAPE it<Type>& TRUEVEC_NAME it
#define TRUEVEC_PASSED(Type, it) TRUEVEC_NAME it
#define TRUEVEC_RECORDS(Result, name, ...)                                                       \
  [[nodiscard]] inline Result name(TRUEVEC_EACH(TRUEVEC_OF_SYMBOLS, Symbol, __VA_ARGS__)) {      \
    return made_of<Result>(recorded(#name, symbols_of(TRUEVEC_EACH(TRUEVEC_PASSED, Symbol, __VA_ARGS__)))); \
  }
#define TRUEVEC_RECORDS_OPERATOR(Result, Left, symbol, Right, call)                              \
  [[nodiscard]] inline Result operator symbol(const Left& a, const Right& b) { return call; }
// NOLINTEND(bugprone-macro-parentheses)

TRUEVEC_RECORDS(Vec3<Symbol>, add, (Vec3, a), (Vec3, b))
TRUEVEC_RECORDS(Vec3<Symbol>, subtract, (Vec3, a), (Vec3, b))
TRUEVEC_RECORDS(Vec3<Symbol>, negate, (Vec3, v))
TRUEVEC_RECORDS(Vec3<Symbol>, scale, (Vec3, v), (Number, s))
TRUEVEC_RECORDS(Vec3<Symbol>, add_scaled, (Vec3, a), (Vec3, b), (Number, s))
TRUEVEC_RECORDS(Vec3<Symbol>, lerp, (Vec3, a), (Vec3, b), (Number, t))
TRUEVEC_RECORDS(Symbol, dot, (Vec3, a), (Vec3, b))
TRUEVEC_RECORDS(Vec3<Symbol>, cross, (Vec3, a), (Vec3, b))
TRUEVEC_RECORDS(Symbol, triple, (Vec3, a), (Vec3, b), (Vec3, c))
TRUEVEC_RECORDS(Symbol, length_squared, (Vec3, v))
TRUEVEC_RECORDS(Symbol, length, (Vec3, v))
TRUEVEC_RECORDS(Symbol, distance_squared, (Vec3, a), (Vec3, b))
TRUEVEC_RECORDS(Symbol, distance, (Vec3, a), (Vec3, b))
TRUEVEC_RECORDS(Vec3<Symbol>, normalize, (Vec3, v))
TRUEVEC_RECORDS(Vec3<Symbol>, reflect, (Vec3, v), (Vec3, n))
TRUEVEC_RECORDS(Vec3<Symbol>, reflect_scaled, (Vec3, v), (Vec3, n), (Number, s))
TRUEVEC_RECORDS(Vec3<Symbol>, project, (Vec3, v), (Vec3, n))
TRUEVEC_RECORDS(Symbol, projection_length, (Vec3, v), (Vec3, n))
TRUEVEC_RECORDS(Symbol, cos_angle, (Vec3, a), (Vec3, b))
TRUEVEC_RECORDS(Vec3<Symbol>, triangle_normal, (Vec3, a), (Vec3, b), (Vec3, c))
TRUEVEC_RECORDS(Condition, is_valid, (Vec3, v))
TRUEVEC_RECORDS(Condition, is_normalized, (Vec3, v), (Number, tolerance))
TRUEVEC_RECORDS(Condition, nearly_equal, (Vec3, a), (Vec3, b), (Number, tolerance))
TRUEVEC_RECORDS(Condition, within_cone, (Vec3, a), (Vec3, b), (Number, min_cosine))

TRUEVEC_RECORDS(Vec3<Symbol>, divide, (Vec3, v), (Number, s))
TRUEVEC_RECORDS(Vec3<Symbol>, direction, (Vec3, a), (Vec3, b))
TRUEVEC_RECORDS(Vec3<Symbol>, reject, (Vec3, v), (Vec3, n))
TRUEVEC_RECORDS(Symbol, triangle_area, (Vec3, a), (Vec3, b), (Vec3, c))
TRUEVEC_RECORDS(Vec3<Symbol>, barycentric, (Vec3, p), (Vec3, a), (Vec3, b), (Vec3, c))
TRUEVEC_RECORDS(Symbol, tetrahedron_volume, (Vec3, a), (Vec3, b), (Vec3, c), (Vec3, d))
/// A sign is the number -1, 0 or 1, or NaN where it is undefined.
TRUEVEC_RECORDS(Symbol, orientation, (Vec3, a), (Vec3, b), (Vec3, c), (Vec3, d))
TRUEVEC_RECORDS(Symbol, in_sphere, (Vec3, a), (Vec3, b), (Vec3, c), (Vec3, d), (Vec3, p))

TRUEVEC_RECORDS(Vec3<Symbol>, rotate, (Quaternion, q), (Vec3, v))
TRUEVEC_RECORDS(Quaternion<Symbol>, quaternion_product, (Quaternion, q), (Quaternion, r))
TRUEVEC_RECORDS(Quaternion<Symbol>, quaternion_normalize, (Quaternion, q))
TRUEVEC_RECORDS(Quaternion<Symbol>, quaternion_inverse, (Quaternion, q))
TRUEVEC_RECORDS(Matrix3<Symbol>, quaternion_to_matrix, (Quaternion, q))
TRUEVEC_RECORDS(Quaternion<Symbol>, matrix_to_quaternion, (Matrix3, m))
TRUEVEC_RECORDS(Quaternion<Symbol>, rotation_between, (Vec3, a), (Vec3, b))
TRUEVEC_RECORDS(Quaternion<Symbol>, nlerp, (Quaternion, q), (Quaternion, r), (Number, t))

TRUEVEC_RECORDS(Vec3<Symbol>, transform_vector, (Matrix3, m), (Vec3, v))
TRUEVEC_RECORDS(Vec3<Symbol>, transform_normal, (Matrix3, m), (Vec3, n))
TRUEVEC_RECORDS(Vec3<Symbol>, transform_point, (Transform, x), (Vec3, v))
TRUEVEC_RECORDS(Vec3<Symbol>, inverse_transform_point, (Transform, x), (Vec3, v))
TRUEVEC_RECORDS(Matrix3<Symbol>, matrix_product, (Matrix3, m), (Matrix3, n))
TRUEVEC_RECORDS(Matrix3<Symbol>, matrix_inverse, (Matrix3, m))
TRUEVEC_RECORDS(Transform<Symbol>, transform_product, (Transform, x), (Transform, y))
TRUEVEC_RECORDS(Transform<Symbol>, transform_inverse, (Transform, x))
TRUEVEC_RECORDS(Matrix4<Symbol>, matrix4_product, (Matrix4, a), (Matrix4, b))
TRUEVEC_RECORDS(Matrix4<Symbol>, matrix4_inverse, (Matrix4, a))
TRUEVEC_RECORDS(Symbol, matrix4_determinant, (Matrix4, a))
TRUEVEC_RECORDS(Vec3<Symbol>, project_point, (Matrix4, a), (Vec3, v))

Symbol angle(const Vec3<Symbol>&, const Vec3<Symbol>&) = delete;  // Not algebraic: use cos_angle.
Box<Symbol> transform_box_outward(const Transform<Symbol>&, const Box<Symbol>&) = delete;  // A Formula rounds to nearest.

TRUEVEC_RECORDS_OPERATOR(Vec3<Symbol>, Vec3<Symbol>, +, Vec3<Symbol>, add(a, b))
TRUEVEC_RECORDS_OPERATOR(Vec3<Symbol>, Vec3<Symbol>, -, Vec3<Symbol>, subtract(a, b))
TRUEVEC_RECORDS_OPERATOR(Vec3<Symbol>, Vec3<Symbol>, *, Symbol, scale(a, b))
TRUEVEC_RECORDS_OPERATOR(Vec3<Symbol>, Symbol, *, Vec3<Symbol>, scale(b, a))
TRUEVEC_RECORDS_OPERATOR(Vec3<Symbol>, Vec3<Symbol>, /, Symbol, divide(a, b))
TRUEVEC_RECORDS_OPERATOR(Vec3<Symbol>, Quaternion<Symbol>, *, Vec3<Symbol>, rotate(a, b))
TRUEVEC_RECORDS_OPERATOR(Vec3<Symbol>, Matrix3<Symbol>, *, Vec3<Symbol>, transform_vector(a, b))
TRUEVEC_RECORDS_OPERATOR(Vec3<Symbol>, Transform<Symbol>, *, Vec3<Symbol>, transform_point(a, b))
TRUEVEC_RECORDS_OPERATOR(Quaternion<Symbol>, Quaternion<Symbol>, *, Quaternion<Symbol>, quaternion_product(a, b))
TRUEVEC_RECORDS_OPERATOR(Matrix3<Symbol>, Matrix3<Symbol>, *, Matrix3<Symbol>, matrix_product(a, b))
TRUEVEC_RECORDS_OPERATOR(Transform<Symbol>, Transform<Symbol>, *, Transform<Symbol>, transform_product(a, b))
TRUEVEC_RECORDS_OPERATOR(Matrix4<Symbol>, Matrix4<Symbol>, *, Matrix4<Symbol>, matrix4_product(a, b))
// clang-format on

#undef TRUEVEC_RECORDS_OPERATOR
#undef TRUEVEC_RECORDS
#undef TRUEVEC_PASSED
#undef TRUEVEC_OF_SYMBOLS

[[nodiscard]] inline Vec3<Symbol> operator-(const Vec3<Symbol>& v) { return negate(v); }
[[nodiscard]] inline Condition is_normalized(const Vec3<Symbol>& v) {
  return is_normalized(v, 0.0005f);
}

template <Shape Whole, class Other>
Whole& operator+=(Whole& a, const Other& b) {
  return a = a + b;
}
template <Shape Whole, class Other>
Whole& operator-=(Whole& a, const Other& b) {
  return a = a - b;
}
template <Shape Whole, class Other>
Whole& operator*=(Whole& a, const Other& b) {
  return a = a * b;
}
template <Shape Whole, class Other>
Whole& operator/=(Whole& a, const Other& b) {
  return a = a / b;
}

/// Picks a whole shape, or one of two Conditions. The second may be in braces.
template <class Whole>
requires(Shape<Whole> || std::same_as<Whole, Condition>) && (!std::same_as<Whole, Symbol>)
                                                                [[nodiscard]] Whole
    select(const Condition& condition, const Whole& a, const std::type_identity_t<Whole>& b) {
  std::vector<Symbol> chosen = symbols_of(a);
  const std::vector<Symbol> others = symbols_of(b);
  for (std::size_t i = 0; i < chosen.size(); ++i)
    chosen[i] = select(condition, chosen[i], others[i]);
  return made_of<Whole>(chosen);
}

}  // namespace truevec::symbolic
