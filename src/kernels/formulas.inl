// The polynomial formulas of spec/operations.md, in the order of evaluation that decides the sign
// of a zero. They run on doubles, SIMD lanes, tracked numbers and exact numbers. The last two
// carry their width in their type, hence `auto`.

namespace formula {

template <class A, class B>
auto difference(const Vec3<A>& a, const Vec3<B>& b) {
  return Vec3{a.x - b.x, a.y - b.y, a.z - b.z};
}

template <class Kernel, class Num>
auto in_pairs(const Vec3<Num>& a, const Vec3<Num>& b) {
  return Kernel::of_pairs(
      Vec3{Kernel::pair(a.x, b.x), Kernel::pair(a.y, b.y), Kernel::pair(a.z, b.z)});
}

template <class V, class S>
auto scaled(const Vec3<V>& v, const S& s) {
  return Vec3{v.x * s, v.y * s, v.z * s};
}

template <class Num>
auto add_scaled(const Num& a, const Num& b, const Num& s) {
  return a + b * s;
}

template <class Num>
auto lerp(const Num& a, const Num& b, const Num& t) {
  return plus_product(a, t, b - a);
}

template <class A, class B>
auto dot(const Vec3<A>& a, const Vec3<B>& b) {
  return plus_product(plus_product(a.x * b.x, a.y, b.y), a.z, b.z);
}

template <class Num>
auto cross(const Vec3<Num>& a, const Vec3<Num>& b) {
  return Vec3{minus_product(a.y * b.z, a.z, b.y), minus_product(a.z * b.x, a.x, b.z),
              minus_product(a.x * b.y, a.y, b.x)};
}

template <class Num>
auto triple(const Vec3<Num>& a, const Vec3<Num>& b, const Vec3<Num>& c) {
  return formula::dot(a, formula::cross(b, c));
}

template <class Num>
auto length_squared(const Vec3<Num>& v) {
  return formula::dot(v, v);
}

template <class Num>
auto distance_squared(const Vec3<Num>& a, const Vec3<Num>& b) {
  return formula::length_squared(formula::difference(a, b));
}

template <class Num>
auto reflect(const Vec3<Num>& v, const Vec3<Num>& n) {
  const auto along = formula::dot(v, n);
  const auto twice = along + along;
  return Vec3{minus_product(v.x, n.x, twice), minus_product(v.y, n.y, twice),
              minus_product(v.z, n.z, twice)};
}

// The normal of a triangle before it is normalized.
template <class Num>
auto edge_cross(const Vec3<Num>& a, const Vec3<Num>& b, const Vec3<Num>& c) {
  return formula::cross(formula::difference(b, a), formula::difference(c, a));
}

}  // namespace formula
