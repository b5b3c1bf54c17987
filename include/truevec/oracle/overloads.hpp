// The operations and operators on shapes of Reals, with floats, doubles and integers mixed in.
// Argument-dependent lookup finds them if any argument holds a Real: `dot(oracle::cross(a, b), c)`.
// The names of these namespaces are not part of the interface.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <span>
#include <type_traits>

#include <truevec/oracle/real.hpp>
#include <truevec/shapes.hpp>

namespace truevec::oracle {

// Each operation, compiled once.
namespace on_reals {

template <template <class> class Shape>
using In = Shape<Real>;
using Scalar = Real;

}  // namespace on_reals

// Each is a template whose arguments all convert, so any other function that fits a call wins.
namespace overloads {

template <template <class> class Shape>
struct Converted : Shape<Real> {
  template <std::convertible_to<Real> T>
  Converted(const Shape<T>& shape) : Shape<Real>(exactly(shape)) {}

  // For braces.
  Converted() = default;
  Converted(const Real& first, const Real& second,
            const Real& third) requires std::same_as<Shape<Real>, Vec3<Real>>
      : Shape<Real>{first, second, third} {}
  Converted(const Real& first, const Real& second, const Real& third,
            const Real& fourth) requires std::same_as<Shape<Real>, Quaternion<Real>>
      : Shape<Real>{first, second, third, fourth} {}
};

template <template <class> class Shape>
using In = const Converted<Shape>&;
using Scalar = const Real&;

// A sign is a number here, as in a Formula.
template <class Result>
using Returned = std::conditional_t<std::is_same_v<Result, Sign>, Real, Result>;

}  // namespace overloads

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types.
#define TRUEVEC_ON_REALS(Result, name, parameters, ...)         \
  namespace on_reals { Result name parameters; }                \
  namespace overloads {                                         \
  template <class = void>                                       \
  [[nodiscard]] Returned<Result> name parameters {              \
    return Returned<Result>(on_reals::name(__VA_ARGS__));       \
  }                                                             \
  }

TRUEVEC_ON_REALS(Vec3<Real>, add, (In<Vec3> a, In<Vec3> b), a, b)
TRUEVEC_ON_REALS(Vec3<Real>, subtract, (In<Vec3> a, In<Vec3> b), a, b)
TRUEVEC_ON_REALS(Vec3<Real>, negate, (In<Vec3> v), v)
TRUEVEC_ON_REALS(Vec3<Real>, scale, (In<Vec3> v, Scalar s), v, s)
TRUEVEC_ON_REALS(Vec3<Real>, add_scaled, (In<Vec3> a, In<Vec3> b, Scalar s), a, b, s)
TRUEVEC_ON_REALS(Vec3<Real>, lerp, (In<Vec3> a, In<Vec3> b, Scalar t), a, b, t)
TRUEVEC_ON_REALS(Real, dot, (In<Vec3> a, In<Vec3> b), a, b)
TRUEVEC_ON_REALS(Vec3<Real>, cross, (In<Vec3> a, In<Vec3> b), a, b)
TRUEVEC_ON_REALS(Real, triple, (In<Vec3> a, In<Vec3> b, In<Vec3> c), a, b, c)
TRUEVEC_ON_REALS(Real, length_squared, (In<Vec3> v), v)
TRUEVEC_ON_REALS(Real, length, (In<Vec3> v), v)
TRUEVEC_ON_REALS(Real, distance_squared, (In<Vec3> a, In<Vec3> b), a, b)
TRUEVEC_ON_REALS(Real, distance, (In<Vec3> a, In<Vec3> b), a, b)
TRUEVEC_ON_REALS(Vec3<Real>, normalize, (In<Vec3> v), v)
TRUEVEC_ON_REALS(Vec3<Real>, reflect, (In<Vec3> v, In<Vec3> n), v, n)
TRUEVEC_ON_REALS(Vec3<Real>, reflect_scaled, (In<Vec3> v, In<Vec3> n, Scalar s), v, n, s)
TRUEVEC_ON_REALS(Vec3<Real>, project, (In<Vec3> v, In<Vec3> n), v, n)
TRUEVEC_ON_REALS(Real, projection_length, (In<Vec3> v, In<Vec3> n), v, n)
TRUEVEC_ON_REALS(Real, cos_angle, (In<Vec3> a, In<Vec3> b), a, b)
TRUEVEC_ON_REALS(Real, angle, (In<Vec3> a, In<Vec3> b), a, b)
TRUEVEC_ON_REALS(Vec3<Real>, triangle_normal, (In<Vec3> a, In<Vec3> b, In<Vec3> c), a, b, c)
TRUEVEC_ON_REALS(bool, is_valid, (In<Vec3> v), v)
TRUEVEC_ON_REALS(bool, is_normalized, (In<Vec3> v, Scalar tolerance), v, tolerance)
TRUEVEC_ON_REALS(bool, nearly_equal, (In<Vec3> a, In<Vec3> b, Scalar tolerance), a, b, tolerance)
TRUEVEC_ON_REALS(bool, within_cone, (In<Vec3> a, In<Vec3> b, Scalar min_cosine), a, b, min_cosine)

TRUEVEC_ON_REALS(Vec3<Real>, divide, (In<Vec3> v, Scalar s), v, s)
TRUEVEC_ON_REALS(Vec3<Real>, direction, (In<Vec3> a, In<Vec3> b), a, b)
TRUEVEC_ON_REALS(Vec3<Real>, reject, (In<Vec3> v, In<Vec3> n), v, n)
TRUEVEC_ON_REALS(Real, signed_angle, (In<Vec3> a, In<Vec3> b, In<Vec3> n), a, b, n)
TRUEVEC_ON_REALS(Real, triangle_area, (In<Vec3> a, In<Vec3> b, In<Vec3> c), a, b, c)
TRUEVEC_ON_REALS(Vec3<Real>, barycentric,
                 (In<Vec3> p, In<Vec3> a, In<Vec3> b, In<Vec3> c), p, a, b, c)
TRUEVEC_ON_REALS(Real, tetrahedron_volume,
                 (In<Vec3> a, In<Vec3> b, In<Vec3> c, In<Vec3> d), a, b, c, d)
TRUEVEC_ON_REALS(Sign, orientation, (In<Vec3> a, In<Vec3> b, In<Vec3> c, In<Vec3> d), a, b, c, d)
TRUEVEC_ON_REALS(Sign, in_sphere,
                 (In<Vec3> a, In<Vec3> b, In<Vec3> c, In<Vec3> d, In<Vec3> p), a, b, c, d, p)

TRUEVEC_ON_REALS(Vec3<Real>, rotate, (In<Quaternion> q, In<Vec3> v), q, v)
TRUEVEC_ON_REALS(Quaternion<Real>, quaternion_product, (In<Quaternion> q, In<Quaternion> r), q, r)
TRUEVEC_ON_REALS(Quaternion<Real>, quaternion_normalize, (In<Quaternion> q), q)
TRUEVEC_ON_REALS(Quaternion<Real>, quaternion_inverse, (In<Quaternion> q), q)
TRUEVEC_ON_REALS(Real, quaternion_angle, (In<Quaternion> q, In<Quaternion> r), q, r)
TRUEVEC_ON_REALS(Matrix3<Real>, quaternion_to_matrix, (In<Quaternion> q), q)
TRUEVEC_ON_REALS(Quaternion<Real>, matrix_to_quaternion, (In<Matrix3> m), m)
TRUEVEC_ON_REALS(Quaternion<Real>, from_axis_angle, (In<Vec3> n, Scalar theta), n, theta)
TRUEVEC_ON_REALS(Quaternion<Real>, rotation_between, (In<Vec3> a, In<Vec3> b), a, b)
TRUEVEC_ON_REALS(Quaternion<Real>, nlerp, (In<Quaternion> q, In<Quaternion> r, Scalar t), q, r, t)

TRUEVEC_ON_REALS(Vec3<Real>, transform_vector, (In<Matrix3> m, In<Vec3> v), m, v)
TRUEVEC_ON_REALS(Vec3<Real>, transform_normal, (In<Matrix3> m, In<Vec3> n), m, n)
TRUEVEC_ON_REALS(Vec3<Real>, transform_point, (In<Transform> x, In<Vec3> v), x, v)
TRUEVEC_ON_REALS(Vec3<Real>, inverse_transform_point, (In<Transform> x, In<Vec3> v), x, v)
TRUEVEC_ON_REALS(Box<Real>, transform_box_outward, (In<Transform> x, In<Box> box), x, box)
TRUEVEC_ON_REALS(Matrix3<Real>, matrix_product, (In<Matrix3> m, In<Matrix3> n), m, n)
TRUEVEC_ON_REALS(Matrix3<Real>, matrix_inverse, (In<Matrix3> m), m)
TRUEVEC_ON_REALS(Transform<Real>, transform_product, (In<Transform> x, In<Transform> y), x, y)
TRUEVEC_ON_REALS(Transform<Real>, transform_inverse, (In<Transform> x), x)
TRUEVEC_ON_REALS(Matrix4<Real>, matrix4_product, (In<Matrix4> a, In<Matrix4> b), a, b)
TRUEVEC_ON_REALS(Matrix4<Real>, matrix4_inverse, (In<Matrix4> a), a)
TRUEVEC_ON_REALS(Real, matrix4_determinant, (In<Matrix4> a), a)
TRUEVEC_ON_REALS(Vec3<Real>, project_point, (In<Matrix4> a, In<Vec3> v), a, v)

TRUEVEC_ON_REALS(Real, sum, (std::span<const Real> numbers), numbers)
TRUEVEC_ON_REALS(Vec3<Real>, sum, (std::span<const Vec3<Real>> vectors), vectors)
TRUEVEC_ON_REALS(Real, mean, (std::span<const Real> numbers), numbers)
TRUEVEC_ON_REALS(Vec3<Real>, mean, (std::span<const Vec3<Real>> vectors), vectors)
TRUEVEC_ON_REALS(Real, sum_of_products, (std::span<const Real> a, std::span<const Real> b), a, b)
TRUEVEC_ON_REALS(Real, mesh_area, (std::span<const Vec3<Real>> corners), corners)
TRUEVEC_ON_REALS(Real, mesh_volume, (std::span<const Vec3<Real>> corners), corners)
TRUEVEC_ON_REALS(Vec3<Real>, mesh_centroid, (std::span<const Vec3<Real>> corners), corners)

#undef TRUEVEC_ON_REALS

namespace overloads {

#define TRUEVEC_OPERATOR(Result, Left, symbol, Right, call) \
  template <class = void>                                   \
  [[nodiscard]] Result<Real> operator symbol(Left a, Right b) { return on_reals::call; }
#define TRUEVEC_ASSIGNING(Shape, symbol, Right, name)           \
  TRUEVEC_OPERATOR(Shape, In<Shape>, symbol, Right, name(a, b)) \
  template <class = void>                                       \
  Shape<Real>& operator symbol##=(Shape<Real>& a, Right b) { return a = on_reals::name(a, b); }
#define TRUEVEC_SELECT(Shape)                                                               \
  template <class = void>                                                                   \
  [[nodiscard]] Shape<Real> select(bool condition, In<Shape> if_true, In<Shape> if_false) { \
    return condition ? if_true : if_false;                                                  \
  }
// NOLINTEND(bugprone-macro-parentheses)

TRUEVEC_ASSIGNING(Vec3, +, In<Vec3>, add)
TRUEVEC_ASSIGNING(Vec3, -, In<Vec3>, subtract)
TRUEVEC_ASSIGNING(Vec3, *, Scalar, scale)
TRUEVEC_ASSIGNING(Vec3, /, Scalar, divide)
TRUEVEC_ASSIGNING(Quaternion, *, In<Quaternion>, quaternion_product)
TRUEVEC_ASSIGNING(Matrix3, *, In<Matrix3>, matrix_product)
TRUEVEC_ASSIGNING(Transform, *, In<Transform>, transform_product)
TRUEVEC_ASSIGNING(Matrix4, *, In<Matrix4>, matrix4_product)
TRUEVEC_OPERATOR(Vec3, Scalar, *, In<Vec3>, scale(b, a))
TRUEVEC_OPERATOR(Vec3, In<Quaternion>, *, In<Vec3>, rotate(a, b))
TRUEVEC_OPERATOR(Vec3, In<Matrix3>, *, In<Vec3>, transform_vector(a, b))
TRUEVEC_OPERATOR(Vec3, In<Transform>, *, In<Vec3>, transform_point(a, b))

TRUEVEC_SELECT(Vec3)
TRUEVEC_SELECT(Quaternion)
TRUEVEC_SELECT(Matrix3)
TRUEVEC_SELECT(Transform)
TRUEVEC_SELECT(Matrix4)
TRUEVEC_SELECT(Box)
TRUEVEC_SELECT(Triangle)
// clang-format on

#undef TRUEVEC_SELECT
#undef TRUEVEC_ASSIGNING
#undef TRUEVEC_OPERATOR

template <std::size_t Count>
[[nodiscard]] std::array<Real, Count> select(bool condition, const std::array<Real, Count>& if_true,
                                             const std::array<Real, Count>& if_false) {
  return condition ? if_true : if_false;
}

template <class = void>
[[nodiscard]] bool is_normalized(In<Vec3> v) {
  return on_reals::is_normalized(v, 0.0005f);
}

template <class = void>
[[nodiscard]] Vec3<Real> operator-(In<Vec3> v) {
  return on_reals::negate(v);
}

}  // namespace overloads
}  // namespace truevec::oracle
