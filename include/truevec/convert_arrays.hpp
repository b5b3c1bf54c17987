// Conversions of whole arrays, with the bits of the single calls. `in` and `out` are each a span,
// a vector, an array or a Strided view, of floats or doubles in any mix. They may be the same.
// Vectors may also be ComponentArrays, on either side or both.
#pragma once

#include <cstdint>
#include <span>
#include <utility>

#include <truevec/conversion.hpp>
#include <truevec/shapes.hpp>
#include <truevec/status.hpp>
#include <truevec/strided.hpp>
#include <truevec/vec3_views.hpp>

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

  static Status position_of_any(const Conversion& c, Vec3Input<In> in,
                                Vec3Output<Out> out) noexcept;
  static Status direction_of_any(const Conversion& c, Vec3Input<In> in,
                                 Vec3Output<Out> out) noexcept;
  static Status triangle_of_any(const Conversion& c, Vec3Input<In> in,
                                Vec3Output<Out> out) noexcept;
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

template <Array T>
NumberIn<T> format_of(T& array);
template <class T>
std::remove_const_t<T> format_of(ComponentArrays<T> arrays);

template <class Out, class In>
using ConvertAny = ArrayConverter<decltype(format_of(std::declval<Out&>())),
                                  decltype(format_of(std::declval<In&>()))>;

template <class In, class Out>
concept WithComponents =
    !(Array<In> && Array<Out>)&&requires(const Conversion& c, In& in, Out&& out) {
  ConvertAny<Out, In>::position_of_any(c, in, std::forward<Out>(out));
};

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

template <class In, class Out>
requires detail::WithComponents<In, Out> Status convert_position(const Conversion& c, In&& in,
                                                                 Out&& out)
noexcept { return detail::ConvertAny<Out, In>::position_of_any(c, in, out); }

template <class In, class Out>
requires detail::WithComponents<In, Out> Status convert_direction(const Conversion& c, In&& in,
                                                                  Out&& out)
noexcept { return detail::ConvertAny<Out, In>::direction_of_any(c, in, out); }

template <class In, class Out>
requires detail::WithComponents<In, Out> Status convert_triangle(const Conversion& c, In&& in,
                                                                 Out&& out)
noexcept { return detail::ConvertAny<Out, In>::triangle_of_any(c, in, out); }

/// Swaps the last two indices of each triangle in a list, if the conversion flips handedness.
TRUEVEC_API Status convert_winding(const Conversion& c, std::span<std::uint16_t> indices) noexcept;
TRUEVEC_API Status convert_winding(const Conversion& c, std::span<std::uint32_t> indices) noexcept;
TRUEVEC_API Status convert_winding(const Conversion& c, std::span<std::int32_t> indices) noexcept;

}  // namespace truevec
