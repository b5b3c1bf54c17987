// The conversions that have array forms, one element at a time, for any stride.
#pragma once

#include <truevec/conversion.hpp>
#include <truevec/shapes.hpp>
#include <truevec/strided.hpp>

namespace truevec::frames {

template <class Out, class In>
struct ElementLoops {
  static void positions(const detail::Mapping& mapping, Strided<const Vec3<In>> in,
                        Strided<Vec3<Out>> out);
  static void directions(const detail::Mapping& mapping, Strided<const Vec3<In>> in,
                         Strided<Vec3<Out>> out);
  static void boxes(const detail::Mapping& mapping, Strided<const Box<In>> in,
                    Strided<Box<Out>> out);
  static void outward_boxes(const detail::Mapping& mapping, Strided<const Box<In>> in,
                            Strided<Box<Out>> out);
  static void triangles(const detail::Mapping& mapping, Strided<const Triangle<In>> in,
                        Strided<Triangle<Out>> out);
};

}  // namespace truevec::frames
