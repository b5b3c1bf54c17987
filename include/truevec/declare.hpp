// Declares all the forms of an operation from one line. Not part of the interface.
//
// Every argument of the forms in namespace truevec goes through a conversion. That makes them the
// weakest of overloads, so a program's own function of the same name takes precedence.
#pragma once

#include <concepts>

#include <truevec/export.hpp>
#include <truevec/number_views.hpp>
#include <truevec/shape_views.hpp>
#include <truevec/status.hpp>
#include <truevec/vec3_views.hpp>

namespace truevec::detail {

// The shapes that a declaration may name.
using truevec::Box, truevec::Matrix3, truevec::Matrix4, truevec::Quaternion, truevec::Transform,
    truevec::Vec3;
template <class Float>
using Number = Float;
template <class Float>
using ExactSign = Sign;

// A Shape, another library's type that is laid out as one, or its members in braces.
template <class Shape>
struct AnyTypeOf {
  AnyTypeOf() noexcept : value{} {}

  template <class T>
  requires std::convertible_to<const T&, Shape> || LaidOutAs<T, Shape> AnyTypeOf(const T& shape)
  noexcept : value(of(shape)) {}

  Shape value;

 protected:
  explicit AnyTypeOf(const Shape& shape, int /*from_members*/) noexcept : value(shape) {}

 private:
  template <class T>
  static Shape of(const T& shape) {
    if constexpr (std::convertible_to<const T&, Shape>) {
      return shape;
    } else {
      return layout_cast<Shape>(shape);
    }
  }
};

template <class Shape, class... Members>
struct AnyType : AnyTypeOf<Shape> {
  using AnyTypeOf<Shape>::AnyTypeOf;
  AnyType(Members... members) noexcept : AnyTypeOf<Shape>({members...}, 0) {}
};

// How a shape is passed: to the compiled function, in a single call, and in and out of arrays.
template <class Shape, class... Members>
struct WaysOfShape {
  using Plain = Shape;
  using Single = AnyType<Shape, Members...>;
  using Input = ShapeInput<Shape>;
  using Output = ShapeOutput<Shape>;
};

template <class T>
struct Ways {
  using Plain = ArgumentOf<T>;
  using Single = Plain;
  using Input = NumberInput<T>;
  using Output = Strided<T>;
};
template <class T>
struct Ways<Vec3<T>> : WaysOfShape<Vec3<T>, T, T, T> {
  using Input = Vec3Input<T>;
  using Output = Vec3Output<T>;
};
template <class T>
struct Ways<Quaternion<T>> : WaysOfShape<Quaternion<T>, T, T, T, T> {};
template <class T>
struct Ways<Box<T>> : WaysOfShape<Box<T>, Vec3<T>, Vec3<T>> {};
template <class T>
struct Ways<Matrix3<T>> : WaysOfShape<Matrix3<T>, Vec3<T>, Vec3<T>, Vec3<T>> {};
template <class T>
struct Ways<Transform<T>> : WaysOfShape<Transform<T>, Matrix3<T>, Vec3<T>> {};
template <class T>
using Column = typename Matrix4<T>::Column;
template <class T>
struct Ways<Matrix4<T>> : WaysOfShape<Matrix4<T>, Column<T>, Column<T>, Column<T>, Column<T>> {};
template <>
struct Ways<Sign> : WaysOfShape<Sign> {};

}  // namespace truevec::detail

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types.

// TRUEVEC_EACH(f, x, a, b) is f(x, a), f(x, b).
#define TRUEVEC_EACH(f, x, ...) TRUEVEC_SAME(TRUEVEC_SAME(TRUEVEC_SIXTH(__VA_ARGS__, \
  TRUEVEC_EACH_5, TRUEVEC_EACH_4, TRUEVEC_EACH_3, TRUEVEC_EACH_2, TRUEVEC_EACH_1, ))(f, x, __VA_ARGS__))
#define TRUEVEC_SAME(...) __VA_ARGS__
#define TRUEVEC_SIXTH(a, b, c, d, e, sixth, ...) sixth
#define TRUEVEC_EACH_1(f, x, a) f(x, a)
#define TRUEVEC_EACH_2(f, x, a, b) f(x, a), f(x, b)
#define TRUEVEC_EACH_3(f, x, a, b, c) f(x, a), f(x, b), f(x, c)
#define TRUEVEC_EACH_4(f, x, a, b, c, d) f(x, a), f(x, b), f(x, c), f(x, d)
#define TRUEVEC_EACH_5(f, x, a, b, c, d, e) f(x, a), f(x, b), f(x, c), f(x, d), f(x, e)

// Each takes a parameter as (Shape, name).
#define TRUEVEC_SHAPE(Shape, name) detail::Shape
#define TRUEVEC_NAME(Shape, name) name
#define TRUEVEC_PLAIN(Float, it) detail::Ways<TRUEVEC_SHAPE it<Float>>::Plain TRUEVEC_NAME it
#define TRUEVEC_SINGLE(Float, it) detail::Ways<TRUEVEC_SHAPE it<Float>>::Single TRUEVEC_NAME it
#define TRUEVEC_INPUT(Float, it) detail::Ways<TRUEVEC_SHAPE it<Float>>::Input TRUEVEC_NAME it
#define TRUEVEC_VALUE(Float, it) TRUEVEC_NAME it.value

#define TRUEVEC_ON_ANY_TYPE(space, Float, Result, name, ...)                                   \
  detail::Result<Float> name(TRUEVEC_EACH(TRUEVEC_SINGLE, Float, __VA_ARGS__)) noexcept {      \
    return space::name(TRUEVEC_EACH(TRUEVEC_VALUE, Float, __VA_ARGS__));                       \
  }

#define TRUEVEC_COMPILED(space, Float, Result, name, ...)                                      \
  namespace space {                                                                            \
  [[nodiscard]] TRUEVEC_API detail::Result<Float> name(                                        \
      TRUEVEC_EACH(TRUEVEC_PLAIN, Float, __VA_ARGS__)) noexcept;                               \
  }                                                                                            \
  template <class = void>                                                                      \
  TRUEVEC_API Status name(TRUEVEC_EACH(TRUEVEC_INPUT, Float, __VA_ARGS__),                     \
                          detail::Ways<detail::Result<Float>>::Output out) noexcept;

// Bare braces fit either format. They are floats, because just one form for those is no template.
#define TRUEVEC_FORWARD(...)                                                                   \
  template <class = void>                                                                      \
  [[nodiscard]] TRUEVEC_SAME(TRUEVEC_ON_ANY_TYPE(truevec, float, __VA_ARGS__))                 \
  template <class = void>                                                                      \
  [[nodiscard]] TRUEVEC_SAME(TRUEVEC_ON_ANY_TYPE(f64, double, __VA_ARGS__))
#define TRUEVEC_DECLARE(...)                                                                   \
  TRUEVEC_SAME(TRUEVEC_COMPILED(detail::floats, float, __VA_ARGS__))                           \
  TRUEVEC_SAME(TRUEVEC_COMPILED(f64, double, __VA_ARGS__))                                     \
  [[nodiscard]] inline TRUEVEC_SAME(TRUEVEC_ON_ANY_TYPE(detail::floats, float, __VA_ARGS__))   \
  template <class = void>                                                                      \
  [[nodiscard]] TRUEVEC_SAME(TRUEVEC_ON_ANY_TYPE(f64, double, __VA_ARGS__))

// NOLINTEND(bugprone-macro-parentheses)
// clang-format on
