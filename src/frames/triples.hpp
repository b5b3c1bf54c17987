// Three numbers that a conversion treats alike, as scalars. wide_triples.inl has the same steps in
// one register, and geometry.inl is written in them.
#pragma once

#include <truevec/convert.hpp>

#include "frames/numbers.hpp"

namespace truevec::frames {

using detail::Mapping;
using detail::Passed;
using detail::Source;

template <class T>
const T& component(const Vec3<T>& v, unsigned index) {
  constexpr std::array kMembers{&Vec3<T>::x, &Vec3<T>::y, &Vec3<T>::z};
  return v.*kMembers[index];
}

namespace plain {

template <class Make>
auto each_axis(Make make) {
  return Vec3{make(0U), make(1U), make(2U)};
}

template <class T>
Vec3<T> triple(const Vec3<T>& v) {
  return v;
}
template <class T>
Vec3<T> vector(const Vec3<T>& triple) {
  return triple;
}

// P v, but for the signs.
template <class T>
Vec3<T> reordered(const Mapping& mapping, const Vec3<T>& v) {
  return each_axis([&](unsigned axis) { return component(v, mapping.sources[axis].index); });
}

// `a` on the axes that P negates, and `b` on the others.
template <class T>
Vec3<T> where_negated(const Mapping& mapping, const Vec3<T>& a, const Vec3<T>& b) {
  return each_axis(
      [&](unsigned axis) { return component(mapping.sources[axis].negated ? a : b, axis); });
}

template <class T>
Vec3<T> negated_if(bool negated, const Vec3<T>& v) {
  return negated ? Vec3{-v.x, -v.y, -v.z} : v;
}

template <class T>
Vec3<T> with_signs(const Mapping& mapping, const Vec3<T>& v) {
  return where_negated(mapping, negated_if(true, v), v);
}

template <class T>
bool all_at_most(const Vec3<T>& a, const Vec3<T>& b) {
  return a.x <= b.x && a.y <= b.y && a.z <= b.z;
}

template <class Out, class In>
Vec3<Out> all_moved(const Vec3<In>& v) {
  return {moved<Out>(v.x), moved<Out>(v.y), moved<Out>(v.z)};
}

template <class Out, class In>
Vec3<Out> all_rescaled(const Vec3<In>& v, const Factor& k, Rounding rounding = Rounding::kNearest) {
  return each_axis([&](unsigned axis) { return rescaled<Out>(component(v, axis), k, rounding); });
}

// (v - before) k + after
template <class Out, class In, class Before, class After>
Vec3<Out> all_rescaled_between(const Vec3<In>& v, const Vec3<Before>& before,
                               const Vec3<After>& after, const Factor& k) {
  return each_axis([&](unsigned axis) {
    return rescaled_between<Out>(component(v, axis), component(before, axis),
                                 component(after, axis), k);
  });
}

}  // namespace plain
}  // namespace truevec::frames
