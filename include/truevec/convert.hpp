// Conversions between frames, each rounded once. P is the signed permutation that keeps right,
// front and up, and k is the ratio of the two scales.
//
// They take floats or doubles, and return the widest that they were given unless told otherwise.
// Bare braces do not compile, since they would have to guess:
//   Vec3f near = convert_to_local<float>(conversion, Vec3d{...}, Vec3d{...});
#pragma once

#include <concepts>
#include <type_traits>

#include <truevec/conversion.hpp>
#include <truevec/declare.hpp>
#include <truevec/shapes.hpp>

namespace truevec {
namespace detail {

template <class T>
concept Precision = std::same_as<T, float> || std::same_as<T, double>;

// As each travels best: floats in registers.
template <class T>
using Passed = std::conditional_t<std::is_same_v<T, float>, Vec3f, const Vec3<T>&>;

// Compiled into the library, out of reach of the caller's flags.
template <class Out, class In>
struct TRUEVEC_API Converter {
  static_assert(Precision<Out> && Precision<In>);

  static Out distance(const Conversion& c, In s) noexcept;
  static Out area(const Conversion& c, In s) noexcept;
  static Vec3<Out> position(const Conversion& c, Passed<In> v) noexcept;
  // Overloads, since compilers disagree on the symbol of a template that takes a Passed<Origin>.
  static Vec3<Out> in_local(const Conversion& c, Passed<In> v, Vec3f origin) noexcept;
  static Vec3<Out> in_local(const Conversion& c, Passed<In> v, const Vec3d& origin) noexcept;
  static Vec3<Out> in_world(const Conversion& c, Passed<In> v, Vec3f origin) noexcept;
  static Vec3<Out> in_world(const Conversion& c, Passed<In> v, const Vec3d& origin) noexcept;
  static Vec3<Out> direction(const Conversion& c, Passed<In> v) noexcept;
  static Vec3<Out> axial(const Conversion& c, Passed<In> v) noexcept;
  static Vec3<Out> extents(const Conversion& c, Passed<In> v) noexcept;
  static Box<Out> box(const Conversion& c, const Box<In>& box) noexcept;
  static Box<Out> box_outward(const Conversion& c, const Box<In>& box) noexcept;
  static Triangle<Out> triangle(const Conversion& c, const Triangle<In>& triangle) noexcept;
  static Quaternion<Out> quaternion(const Conversion& c, const Quaternion<In>& q) noexcept;
  static Matrix3<Out> matrix(const Conversion& c, const Matrix3<In>& m) noexcept;
  static Transform<Out> transform(const Conversion& c, const Transform<In>& t) noexcept;
  static Quaternion<Out> attitude(const Conversion& c, const Conversion& body,
                                  const Quaternion<In>& q) noexcept;

 private:
  // Programs that were compiled with earlier headers call these. A DLL does not export member
  // templates along with their class.
  template <class Origin>
  TRUEVEC_API static Vec3<Out> to_local(const Conversion&, Passed<In>, Passed<Origin>) noexcept;
  template <class Origin>
  TRUEVEC_API static Vec3<Out> to_world(const Conversion&, Passed<In>, Passed<Origin>) noexcept;
};

template <class Out, class In, class Default = In>
using Convert = Converter<std::conditional_t<std::is_void_v<Out>, Default, Out>, In>;

}  // namespace detail

/// s k
template <class Out = void, detail::Precision In>
[[nodiscard]] auto convert_distance(const Conversion& c, In s) noexcept {
  return detail::Convert<Out, In>::distance(c, s);
}

/// s k^2
template <class Out = void, detail::Precision In>
[[nodiscard]] auto convert_area(const Conversion& c, In s) noexcept {
  return detail::Convert<Out, In>::area(c, s);
}

/// (P v) k
template <class Out = void, detail::Precision In>
[[nodiscard]] auto convert_position(const Conversion& c, const Vec3<In>& v) noexcept {
  return detail::Convert<Out, In>::position(c, v);
}

/// (P (v - origin)) k, with the origin in the frame that v is in.
template <class Out = void, detail::Precision In, detail::Precision Origin>
[[nodiscard]] auto convert_to_local(const Conversion& c, const Vec3<In>& v,
                                    const Vec3<Origin>& origin) noexcept {
  return detail::Convert<Out, In, std::common_type_t<In, Origin>>::in_local(c, v, origin);
}

/// (P v) k + origin, with the origin in the frame of the result.
template <class Out = void, detail::Precision In, detail::Precision Origin>
[[nodiscard]] auto convert_to_world(const Conversion& c, const Vec3<In>& v,
                                    const Vec3<Origin>& origin) noexcept {
  return detail::Convert<Out, In, std::common_type_t<In, Origin>>::in_world(c, v, origin);
}

/// P v, for normals and other directions.
template <class Out = void, detail::Precision In>
[[nodiscard]] auto convert_direction(const Conversion& c, const Vec3<In>& v) noexcept {
  return detail::Convert<Out, In>::direction(c, v);
}

/// det(P) P v, for angular velocities and other cross products.
template <class Out = void, detail::Precision In>
[[nodiscard]] auto convert_axial(const Conversion& c, const Vec3<In>& v) noexcept {
  return detail::Convert<Out, In>::axial(c, v);
}

/// Sizes along the axes: scaled and reordered, but never negated.
template <class Out = void, detail::Precision In>
[[nodiscard]] auto convert_extents(const Conversion& c, const Vec3<In>& v) noexcept {
  return detail::Convert<Out, In>::extents(c, v);
}

/// Keeps min <= max. An empty box gives min +inf and max -inf.
template <class Out = void, detail::Precision In>
[[nodiscard]] auto convert_box(const Conversion& c, const Box<In>& box) noexcept {
  return detail::Convert<Out, In>::box(c, box);
}

/// As convert_box, but with min rounded down and max up, so that it holds the exact box.
template <class Out = void, detail::Precision In>
[[nodiscard]] auto convert_box_outward(const Conversion& c, const Box<In>& box) noexcept {
  return detail::Convert<Out, In>::box_outward(c, box);
}

/// Swaps b and c if handedness flips, so that the normal converts as a direction.
template <class Out = void, detail::Precision In>
[[nodiscard]] auto convert_triangle(const Conversion& c, const Triangle<In>& triangle) noexcept {
  return detail::Convert<Out, In>::triangle(c, triangle);
}

/// A rotation whose world and body axes both change by P.
template <class Out = void, detail::Precision In>
[[nodiscard]] auto convert_quaternion(const Conversion& c, const Quaternion<In>& q) noexcept {
  return detail::Convert<Out, In>::quaternion(c, q);
}

/// P M P^T
template <class Out = void, detail::Precision In>
[[nodiscard]] auto convert_matrix(const Conversion& c, const Matrix3<In>& m) noexcept {
  return detail::Convert<Out, In>::matrix(c, m);
}

/// The matrix becomes P M P^T, and the translation (P t) k.
template <class Out = void, detail::Precision In>
[[nodiscard]] auto convert_transform(const Conversion& c, const Transform<In>& t) noexcept {
  return detail::Convert<Out, In>::transform(c, t);
}

/// A body-to-world rotation whose body axes change by B: the quaternion of P R B^T. It is NaN if
/// just one of the two conversions flips handedness, since no rotation does that.
template <class Out = void, detail::Precision In>
[[nodiscard]] auto convert_attitude(const Conversion& c, const Conversion& body,
                                    const Quaternion<In>& q) noexcept {
  return detail::Convert<Out, In>::attitude(c, body, q);
}

// The same on other libraries' types. These are the weakest of overloads, as in declare.hpp.
// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types.
#define TRUEVEC_OF_ONE(name, Shape)                                                      \
  template <class Out = void>                                                            \
  [[nodiscard]] auto name(const Conversion& c, detail::AnyTypeOf<Shape> it) noexcept {   \
    return truevec::name<Out>(c, it.value);                                              \
  }
#define TRUEVEC_OF_TWO(name, In, Origin)                                                 \
  template <class Out = void>                                                            \
  [[nodiscard]] auto name(const Conversion& c, detail::AnyTypeOf<Vec3<In>> v,            \
                          detail::AnyTypeOf<Vec3<Origin>> origin) noexcept {             \
    return truevec::name<Out>(c, v.value, origin.value);                                 \
  }
#define TRUEVEC_IN_FORMAT(In)                                                            \
  TRUEVEC_OF_ONE(convert_position, Vec3<In>)                                             \
  TRUEVEC_OF_ONE(convert_direction, Vec3<In>)                                            \
  TRUEVEC_OF_ONE(convert_axial, Vec3<In>)                                                \
  TRUEVEC_OF_ONE(convert_extents, Vec3<In>)                                              \
  TRUEVEC_OF_ONE(convert_quaternion, Quaternion<In>)                                     \
  TRUEVEC_OF_ONE(convert_matrix, Matrix3<In>)                                            \
  TRUEVEC_OF_ONE(convert_transform, Transform<In>)                                       \
  TRUEVEC_OF_TWO(convert_to_local, In, float)                                            \
  TRUEVEC_OF_TWO(convert_to_local, In, double)                                           \
  TRUEVEC_OF_TWO(convert_to_world, In, float)                                            \
  TRUEVEC_OF_TWO(convert_to_world, In, double)                                           \
  template <class Out = void>                                                            \
  [[nodiscard]] auto convert_attitude(const Conversion& c, const Conversion& body,       \
                                      detail::AnyTypeOf<Quaternion<In>> q) noexcept {    \
    return truevec::convert_attitude<Out>(c, body, q.value);                             \
  }
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on

TRUEVEC_IN_FORMAT(float)
TRUEVEC_IN_FORMAT(double)

#undef TRUEVEC_IN_FORMAT
#undef TRUEVEC_OF_TWO
#undef TRUEVEC_OF_ONE

}  // namespace truevec
