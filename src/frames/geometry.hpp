// The conversions that single calls and array forms share. They assume the default state.
#pragma once

#include <limits>

#include <truevec/shapes.hpp>

#include "frames/numbers.hpp"

namespace truevec::frames {

using detail::Mapping;
using detail::Source;

template <class T>
const T& component(const Vec3<T>& v, unsigned index) {
  constexpr std::array kMembers{&Vec3<T>::x, &Vec3<T>::y, &Vec3<T>::z};
  return v.*kMembers[index];
}

// The component of P v that `source` describes.
template <class T>
T pick(const Vec3<T>& v, Source source) {
  return source.negated ? -component(v, source.index) : component(v, source.index);
}

template <class Make>
auto each_axis(const Mapping& mapping, Make make) {
  return Vec3{make(mapping.sources[0]), make(mapping.sources[1]), make(mapping.sources[2])};
}

template <class Out, class In>
Vec3<Out> position(const Mapping& mapping, const Vec3<In>& v) {
  return each_axis(mapping,
                   [&](Source source) { return rescaled<Out>(pick(v, source), mapping.distance); });
}

template <class Out, class In>
Vec3<Out> direction(const Mapping& mapping, const Vec3<In>& v, bool negated = false) {
  return each_axis(mapping, [&](Source source) { return moved<Out>(pick(v, source), negated); });
}

template <class Out, class In>
Box<Out> box(const Mapping& mapping, const Box<In>& box, bool outward) {
  if (!(box.min.x <= box.max.x && box.min.y <= box.max.y && box.min.z <= box.max.z)) {
    constexpr Out kFar = std::numeric_limits<Out>::infinity();
    return {{kFar, kFar, kFar}, {-kFar, -kFar, -kFar}};
  }
  const auto corner = [&](const Vec3<In>& own, const Vec3<In>& opposite, Rounding rounding) {
    return each_axis(mapping, [&](Source source) {
      return rescaled<Out>(pick(source.negated ? opposite : own, source), mapping.distance,
                           outward ? rounding : Rounding::kNearest);
    });
  };
  return {corner(box.min, box.max, Rounding::kDown), corner(box.max, box.min, Rounding::kUp)};
}

template <class Out, class In>
Triangle<Out> triangle(const Mapping& mapping, const Triangle<In>& t) {
  return {position<Out>(mapping, t.a), position<Out>(mapping, mapping.mirrors ? t.c : t.b),
          position<Out>(mapping, mapping.mirrors ? t.b : t.c)};
}

template <class Out, class In>
Quaternion<Out> quaternion(const Mapping& mapping, const Quaternion<In>& q) {
  const Vec3<Out> axis = direction<Out>(mapping, Vec3{q.x, q.y, q.z}, mapping.mirrors);
  return {axis.x, axis.y, axis.z, moved<Out>(q.w)};
}

template <class Out, class In>
Matrix3<Out> matrix(const Mapping& mapping, const Matrix3<In>& m) {
  const Vec3 columns{m.x, m.y, m.z};
  const auto [x, y, z] = each_axis(mapping, [&](Source source) {
    return direction<Out>(mapping, component(columns, source.index), source.negated);
  });
  return {x, y, z};
}

}  // namespace truevec::frames
