// The vector arguments of the array forms. Callers rarely name these types, since everything that
// they stand for converts to them. Like spans, they own no array.
#pragma once

#include <cstddef>
#include <cstring>
#include <ranges>
#include <span>
#include <type_traits>

#include <truevec/strided.hpp>
#include <truevec/vec3.hpp>

namespace truevec {

/// Vectors whose x, y and z are in three arrays of one length: ComponentArrays{xs, ys, zs}.
template <class T>
struct ComponentArrays {
  std::span<T> x, y, z;
};

template <std::ranges::contiguous_range X, class Y, class Z>
ComponentArrays(X&&, Y&&, Z&&)
    -> ComponentArrays<std::remove_reference_t<std::ranges::range_reference_t<X>>>;

namespace detail {

enum class Arrangement { kStrided, kComponentArrays, kRepeated };

template <class Vector, class T>
concept VectorOf = std::is_same_v<SeenAs<std::remove_const_t<Vector>>, Vec3<T>>;

template <class Vector, class T>
concept WritableVectorOf = VectorOf<Vector, T> && !std::is_const_v<Vector>;

// Where the vectors are. Only the member that `arrangement` names is used.
template <class T>
struct Vectors {
  using Vector =
      std::conditional_t<std::is_const_v<T>, const Vec3<std::remove_const_t<T>>, Vec3<T>>;

  Arrangement arrangement = Arrangement::kStrided;
  Strided<Vector> strided{nullptr, 0, sizeof(Vector)};
  ComponentArrays<T> components{};
  std::remove_const_t<Vector> repeated{};
};

}  // namespace detail

/// Vectors to write.
template <class T>
class Vec3Output {
 public:
  Vec3Output() noexcept = default;

  template <detail::WritableVectorOf<T> Vector>
  Vec3Output(Vector* first, std::size_t count) noexcept : Vec3Output(std::span(first, count)) {}

  /// A span, vector or array of Vec3<T>, or of another type that is just three T: glm::vec3.
  template <std::ranges::contiguous_range Range>
  requires detail::ViewableAs<Range, Vec3<T>>
  // NOLINTNEXTLINE(bugprone-forwarding-reference-overload): this class is no range.
  Vec3Output(Range&& vectors)
  noexcept : Vec3Output(Strided<Vec3<T>>(vectors)) {}

  template <detail::WritableVectorOf<T> Vector>
  Vec3Output(Strided<Vector> vectors) noexcept
      : vectors_{.strided = {vectors.data(), vectors.size(), vectors.stride()}} {}

  Vec3Output(ComponentArrays<T> arrays) noexcept
      : vectors_{.arrangement = detail::Arrangement::kComponentArrays, .components = arrays} {}

 private:
  friend const detail::Vectors<T>& vectors_of(const Vec3Output& view) noexcept {
    return view.vectors_;
  }

  detail::Vectors<T> vectors_;
};

/// Vectors to read: the same kinds, constant ones too, or one vector that stands for every element.
template <class T>
class Vec3Input {
 public:
  /// The zero vector, as `{}` is in a single call.
  Vec3Input() noexcept : Vec3Input(Vec3<T>{}) {}

  template <detail::VectorOf<T> Vector>
  Vec3Input(const Vector* first, std::size_t count) noexcept : Vec3Input(std::span(first, count)) {}

  template <std::ranges::contiguous_range Range>
  requires detail::ViewableAs<const Range&, const Vec3<T>> Vec3Input(const Range& vectors)
  noexcept : Vec3Input(Strided<const Vec3<T>>(vectors)) {}

  template <detail::VectorOf<T> Vector>
  Vec3Input(Strided<Vector> vectors) noexcept
      : vectors_{.strided = {vectors.data(), vectors.size(), vectors.stride()}} {}

  template <class Number>
  requires std::is_same_v<const Number, const T> Vec3Input(ComponentArrays<Number> arrays)
  noexcept
      : vectors_{.arrangement = detail::Arrangement::kComponentArrays,
                 .components = {arrays.x, arrays.y, arrays.z}} {}

  /// It is copied, so it may be an element of the output.
  template <detail::VectorOf<T> Vector>
  Vec3Input(const Vector& repeated) noexcept
      : vectors_{.arrangement = detail::Arrangement::kRepeated} {
    std::memcpy(&vectors_.repeated, static_cast<const void*>(&repeated), sizeof(Vec3<T>));
  }
  Vec3Input(T x, T y, T z) noexcept : Vec3Input(Vec3<T>{x, y, z}) {}

 private:
  friend const detail::Vectors<const T>& vectors_of(const Vec3Input& view) noexcept {
    return view.vectors_;
  }

  detail::Vectors<const T> vectors_;
};

}  // namespace truevec
