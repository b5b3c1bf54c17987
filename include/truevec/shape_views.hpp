// The arguments of the array forms that are quaternions, matrices, boxes or signs. Callers rarely
// name these types, since everything that they stand for converts to them. They own no array.
#pragma once

#include <concepts>
#include <cstddef>
#include <ranges>
#include <type_traits>

#include <truevec/shape_layout.hpp>
#include <truevec/strided.hpp>

namespace truevec {

namespace detail {

template <class T, class Shape>
concept ReadableAs = LaidOutAs<std::remove_const_t<T>, Shape>;

template <class T, class Shape>
concept WritableAs = !std::is_const_v<T> && LaidOutAs<T, Shape>;

template <class Range>
using ElementOf = std::remove_reference_t<std::ranges::range_reference_t<Range>>;

}  // namespace detail

/// Shapes to read: a span, vector, array or Strided view, or one shape for every element.
template <class Shape>
class ShapeInput {
 public:
  template <detail::ReadableAs<Shape> T>
  ShapeInput(Strided<T> shapes) noexcept : shapes_(shapes.data(), shapes.size(), shapes.stride()) {}

  template <detail::ReadableAs<Shape> T>
  ShapeInput(const T* first, std::size_t count) noexcept : shapes_(first, count, sizeof(T)) {}

  template <std::ranges::contiguous_range Range>
  requires detail::ReadableAs<detail::ElementOf<Range>, Shape> ShapeInput(const Range& shapes)
  noexcept : ShapeInput(std::ranges::data(shapes), std::ranges::size(shapes)) {}

  /// It is copied, so it may be an element of the output.
  template <detail::LaidOutAs<Shape> T = Shape>
  ShapeInput(const T& repeated) noexcept
      : repeated_(layout_cast<Shape>(repeated)), is_repeated_(true) {}

  /// The same for a quaternion in braces.
  template <class Q = Shape, std::floating_point Number = decltype(Q::w)>
  ShapeInput(decltype(Q::x) x, decltype(Q::y) y, decltype(Q::z) z, decltype(Q::w) w) noexcept
      : ShapeInput(Quaternion<Number>{x, y, z, w}) {}

 private:
  friend const Shape* repeated_of(const ShapeInput& view) noexcept {
    return view.is_repeated_ ? &view.repeated_ : nullptr;
  }
  friend Strided<const Shape> shapes_of(const ShapeInput& view) noexcept { return view.shapes_; }

  Strided<const Shape> shapes_{nullptr, 0, sizeof(Shape)};
  Shape repeated_{};
  bool is_repeated_ = false;
};

/// Shapes to write: a span, vector, array or Strided view.
template <class Shape>
class ShapeOutput {
 public:
  template <detail::WritableAs<Shape> T>
  ShapeOutput(Strided<T> shapes) noexcept
      : shapes_(shapes.data(), shapes.size(), shapes.stride()) {}

  template <detail::WritableAs<Shape> T>
  ShapeOutput(T* first, std::size_t count) noexcept : shapes_(first, count, sizeof(T)) {}

  template <std::ranges::contiguous_range Range>
  requires std::ranges::borrowed_range<Range> && detail::WritableAs<detail::ElementOf<Range>, Shape>
  // NOLINTNEXTLINE(bugprone-forwarding-reference-overload): this class is no range.
  ShapeOutput(Range&& shapes)
  noexcept : ShapeOutput(std::ranges::data(shapes), std::ranges::size(shapes)) {}

 private:
  friend Strided<Shape> shapes_of(const ShapeOutput& view) noexcept { return view.shapes_; }

  Strided<Shape> shapes_;
};

}  // namespace truevec
