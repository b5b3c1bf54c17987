// Recognises other libraries' quaternions and matrices, but only where the type itself shows the
// order of its numbers. So a std::array<float, 4> is refused, as is a row-major matrix.
#pragma once

#include <cstring>

#include <truevec/shapes.hpp>
#include <truevec/vec3_layout.hpp>

namespace truevec {

/// Specialise this as true for a type that has just the numbers of a Shape, in the same order:
///   template <> inline constexpr bool truevec::enable_as<MyMatrix, Matrix4<float>> = true;
template <class T, class Shape>
inline constexpr bool enable_as = false;

namespace detail {

template <class T, class Number>
concept HasXyzw = HasSmallXyz<T, Number> && requires(T& q) {
  { q.w } -> RefersTo<Number>;
  requires offsetof(T, w)
  == 3 * sizeof(Number);
};

template <class T, class Number, int Rows, int Columns>
concept IsEigenMatrix = std::same_as<typename T::PlainObject, T> &&
                        std::same_as<typename T::Scalar, Number> &&(T::RowsAtCompileTime == Rows) &&
                        (T::ColsAtCompileTime == Columns) && (T::IsRowMajor == 0);

template <class V>
concept HasW = requires(V v) {
  v.w;
};

// Three or four. With SIMD on, GLM's length() is no constant, and its size may include padding.
template <class V, int Length>
concept HasLength = (HasW<V> == (Length == 4)) && requires(V v) {
  v.z;
};

template <class T, class Number, int Rows, int Columns>
concept IsGlmMatrix = std::same_as<typename T::value_type, Number> &&
    HasLength<typename T::col_type, Rows> && HasLength<typename T::row_type, Columns>;

// The last is an Eigen::Transform, which holds just its matrix.
template <class T, class Number, int Rows, int Columns>
concept HasColumns = IsGlmMatrix<T, Number, Rows, Columns> ||
    IsEigenMatrix<T, Number, Rows, Columns> ||
    (T::Dim == 3 && IsEigenMatrix<typename T::MatrixType, Number, Rows, Columns>);

template <class T, class Number>
concept IsEigenQuaternion = IsEigenMatrix<typename T::Coefficients, Number, 4, 1> &&
    requires(const T& q) {
  q.toRotationMatrix();
};

template <class T, class Shape>
inline constexpr bool kIsOrderedAs = false;
template <class T, class Number>
inline constexpr bool kIsOrderedAs<T, Vec3<Number>> = LaidOutAsVec3<T, Number>;
template <class T, class Number>
inline constexpr bool kIsOrderedAs<T, Quaternion<Number>> =
    HasXyzw<T, Number> || IsEigenQuaternion<T, Number>;
template <class T, class Number>
inline constexpr bool kIsOrderedAs<T, Matrix3<Number>> = HasColumns<T, Number, 3, 3>;
template <class T, class Number>
inline constexpr bool kIsOrderedAs<T, Transform<Number>> = HasColumns<T, Number, 3, 4>;
template <class T, class Number>
inline constexpr bool kIsOrderedAs<T, Matrix4<Number>> = HasColumns<T, Number, 4, 4>;

template <class T, class Shape>
concept LaidOutAs = std::same_as<T, Shape> ||
    (sizeof(T) == sizeof(Shape) && std::is_standard_layout_v<T> &&
     (enable_as<T, Shape> || kIsOrderedAs<T, Shape>));

}  // namespace detail

/// Copies between one of truevec's types and another library's that is laid out alike:
///   glm::vec3 c = truevec::layout_cast<glm::vec3>(truevec::cross(a, b));
template <class To, class From>
requires detail::LaidOutAs<From, To> || detail::LaidOutAs<To, From>
[[nodiscard]] To layout_cast(const From& from) noexcept {
  To to;
  std::memcpy(static_cast<void*>(&to), static_cast<const void*>(&from), sizeof to);
  return to;
}

}  // namespace truevec
