// Conversions of whole arrays, with the bits of the single calls. `in` and `out` are each a span,
// a vector, an array or a Strided view, of floats or doubles in any mix. They may be the same.
#pragma once

#include <cstdint>
#include <span>
#include <utility>

#include <truevec/conversion.hpp>
#include <truevec/shapes.hpp>
#include <truevec/status.hpp>
#include <truevec/strided.hpp>

namespace truevec {
namespace detail {

template <class Out, class In>
struct TRUEVEC_API ArrayConverter {
  static Status position(const Conversion& c, Strided<const Vec3<In>> in,
                         Strided<Vec3<Out>> out) noexcept;
  static Status direction(const Conversion& c, Strided<const Vec3<In>> in,
                          Strided<Vec3<Out>> out) noexcept;
  static Status box(const Conversion& c, Strided<const Box<In>> in, Strided<Box<Out>> out) noexcept;
  static Status box_outward(const Conversion& c, Strided<const Box<In>> in,
                            Strided<Box<Out>> out) noexcept;
  static Status triangle(const Conversion& c, Strided<const Triangle<In>> in,
                         Strided<Triangle<Out>> out) noexcept;
  static Status triangle(const Conversion& c, Strided<const Vec3<In>> in,
                         Strided<Vec3<Out>> out) noexcept;
};

template <class T>
concept Array = requires(T& array) {
  Strided(array);
};

// Not a temporary container, which would take the results away with it.
template <class T>
concept OutputArray = requires(T&& array) {
  Strided(std::forward<T>(array));
};

template <template <class> class Shape, class Number>
Number number_in(const Shape<Number>&);

template <Array T>
using NumberIn = decltype(number_in(typename decltype(Strided(std::declval<T&>()))::Element{}));

template <class Out, class In>
using ConvertArray = ArrayConverter<NumberIn<Out>, NumberIn<In>>;

}  // namespace detail

template <detail::Array In, detail::OutputArray Out>
Status convert_position(const Conversion& c, In&& in, Out&& out) noexcept {
  return detail::ConvertArray<Out, In>::position(c, Strided(in), Strided(out));
}

template <detail::Array In, detail::OutputArray Out>
Status convert_direction(const Conversion& c, In&& in, Out&& out) noexcept {
  return detail::ConvertArray<Out, In>::direction(c, Strided(in), Strided(out));
}

template <detail::Array In, detail::OutputArray Out>
Status convert_box(const Conversion& c, In&& in, Out&& out) noexcept {
  return detail::ConvertArray<Out, In>::box(c, Strided(in), Strided(out));
}

template <detail::Array In, detail::OutputArray Out>
Status convert_box_outward(const Conversion& c, In&& in, Out&& out) noexcept {
  return detail::ConvertArray<Out, In>::box_outward(c, Strided(in), Strided(out));
}

/// Takes Triangles, or Vec3s of which each three are a triangle's corners.
template <detail::Array In, detail::OutputArray Out>
Status convert_triangle(const Conversion& c, In&& in, Out&& out) noexcept {
  return detail::ConvertArray<Out, In>::triangle(c, Strided(in), Strided(out));
}

/// Swaps the last two indices of each triangle in a list, if the conversion flips handedness.
TRUEVEC_API Status convert_winding(const Conversion& c, std::span<std::uint16_t> indices) noexcept;
TRUEVEC_API Status convert_winding(const Conversion& c, std::span<std::uint32_t> indices) noexcept;
TRUEVEC_API Status convert_winding(const Conversion& c, std::span<std::int32_t> indices) noexcept;

}  // namespace truevec
