// Recognises other libraries' vector types, so that arrays of them are used without a copy.
#pragma once

#include <concepts>
#include <cstddef>
#include <type_traits>

#include <truevec/vec3.hpp>

namespace truevec::detail {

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

// A class that keeps its numbers elsewhere, as std::vector does, can have the right size by chance.
// It then has a destructor, or the alignment of a pointer.
template <class T, class Number>
concept HasSubscript = std::is_trivially_destructible_v<T> && alignof(T) == alignof(Number) &&
                       requires(T& v) {
  { v[0] } -> RefersTo<Number>;
};

template <class T, class Number>
concept LaidOutAsVec3 = std::is_standard_layout_v<T> && sizeof(T) == 3 * sizeof(Number) &&
                        (HasSmallXyz<T, Number> || HasCapitalXyz<T, Number> ||
                         HasSubscript<T, Number>);

// Vec3f or Vec3d for a type that is laid out as one, and any other type as it is.
template <class T>
using SeenAs = std::conditional_t<LaidOutAsVec3<T, float>, Vec3f,
                                  std::conditional_t<LaidOutAsVec3<T, double>, Vec3d, T>>;

template <class Reference, class Seen = SeenAs<std::remove_cvref_t<Reference>>>
using SeenAsKeepingConst =
    std::conditional_t<std::is_const_v<std::remove_reference_t<Reference>>, const Seen, Seen>;

}  // namespace truevec::detail
