// Recognises other libraries' vector types, so that arrays of them are used without a copy.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <type_traits>

#include <truevec/vec3.hpp>

namespace truevec {

/// Specialise this as true for a type that is just x, y and z, but is not recognised as such:
///   template <> inline constexpr bool truevec::enable_as_vec3<MyPoint, float> = true;
template <class T, class Number>
inline constexpr bool enable_as_vec3 = false;

namespace detail {

template <class Reference, class Number>
concept RefersTo = std::same_as<Reference, Number&>;

template <class T, class Number>
concept HasSmallXyz = requires(T& v) {
  { v.x } -> RefersTo<Number>;
  { v.y } -> RefersTo<Number>;
  { v.z } -> RefersTo<Number>;
  requires offsetof(T, y)
  == sizeof(Number) && offsetof(T, z) == 2 * sizeof(Number);
};

template <class T, class Number>
concept HasCapitalXyz = requires(T& v) {
  { v.X } -> RefersTo<Number>;
  { v.Y } -> RefersTo<Number>;
  { v.Z } -> RefersTo<Number>;
  requires offsetof(T, Y)
  == sizeof(Number) && offsetof(T, Z) == 2 * sizeof(Number);
};

template <class T, class Number>
concept IsArrayOfThree = std::same_as<T, std::array<Number, 3>> ||
    (std::extent_v<T> == 3 && std::same_as<std::remove_extent_t<T>, Number>);

// A plain object holds its numbers, unlike a map or an expression.
template <class T, class Number>
concept IsEigenVector = std::same_as<typename T::PlainObject, T> &&
    std::same_as<typename T::Scalar, Number> &&(T::SizeAtCompileTime == 3);

template <class T, class Number>
concept LaidOutAsVec3 = std::is_standard_layout_v<T> && sizeof(T) == 3 * sizeof(Number) &&
                        (enable_as_vec3<T, Number> || HasSmallXyz<T, Number> ||
                         HasCapitalXyz<T, Number> || IsArrayOfThree<T, Number> ||
                         IsEigenVector<T, Number>);

// Vec3f or Vec3d for a type that is laid out as one, and any other type as it is.
template <class T>
using SeenAs = std::conditional_t<LaidOutAsVec3<T, float>, Vec3f,
                                  std::conditional_t<LaidOutAsVec3<T, double>, Vec3d, T>>;

template <class Reference, class Seen = SeenAs<std::remove_cvref_t<Reference>>>
using SeenAsKeepingConst =
    std::conditional_t<std::is_const_v<std::remove_reference_t<Reference>>, const Seen, Seen>;

}  // namespace detail
}  // namespace truevec
