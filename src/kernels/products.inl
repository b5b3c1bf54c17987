// Dot, cross and triple products, and a triangle's normal. A product of two inputs is exact: it
// has 48 bits, and is zero or within [2^-298, 2^256).

template <class Num>
Num dot_magnitude(const Vec3<Num>& a, const Vec3<Num>& b) {
  return (abs(a.x * b.x) + abs(a.y * b.y)) + abs(a.z * b.z);
}

// A tight enclosure of v . n if it was exact, with the margin left for a factor.
template <class Num>
Enclosure<Num> enclose_exact_dot(const Vec3<Num>& v, const Vec3<Num>& n) {
  return enclose(value_if_exact(formula::dot(track(v), track(n))));
}

struct Dot {
  template <class Num>
  static Num pair(const Num& a, const Num& b) {
    return a * b;
  }
  // Budget 3u: two sums and an end.
  template <class Num>
  static Enclosure<Num> of_pairs(const Vec3<Num>& p) {
    return enclose((p.x + p.y) + p.z, (abs(p.x) + abs(p.y)) + abs(p.z));
  }
  template <class Num>
  static Enclosure<Num> estimate(const Vec3<Num>& a, const Vec3<Num>& b) {
    return formula::in_pairs<Dot>(a, b);
  }
  template <class Num>
  static Enclosure<Num> recheck(const Vec3<Num>& a, const Vec3<Num>& b) {
    return enclose_if_exact(formula::dot(track(a), track(b)));
  }
  static constexpr auto settle = exact::dot;
};

struct Cross : Uncancelled<Cross> {
  // Budget 2u: one difference of exact products, however much it cancels, and an end.
  template <class Num>
  static Vec3<Num> approximate(const Vec3<Num>& a, const Vec3<Num>& b) {
    return formula::cross(a, b);
  }
  template <class Num>
  static Vec3<Enclosure<Num>> recheck(const Vec3<Num>& a, const Vec3<Num>& b) {
    return enclose_if_exact(formula::cross(track(a), track(b)));
  }
  static constexpr auto settle = exact::cross;
};

struct Triple {
  // Budget 5u: a component of the cross product, its product with a, two sums and an end.
  template <class Num>
  static Enclosure<Num> estimate(const Vec3<Num>& a, const Vec3<Num>& b, const Vec3<Num>& c) {
    return enclose(formula::triple(a, b, c), dot_magnitude(a, formula::cross(b, c)));
  }
  template <class Num>
  static Enclosure<Num> recheck(const Vec3<Num>& a, const Vec3<Num>& b, const Vec3<Num>& c) {
    return enclose_if_exact(formula::triple(track(a), track(b), track(c)));
  }
  static constexpr auto settle = exact::triple;
};

struct TriangleNormal {
  // Budget 13.5u of M, the sum of all six products' sizes. The cross product is off by 4u M, which
  // moves a component and the length by as much each; then 3.5u for the inverse length, an end and
  // a product. A zero component never passes, as its bound is its neighbours'.
  template <class Num>
  static Vec3<Enclosure<Num>> estimate(const Vec3<Num>& a, const Vec3<Num>& b, const Vec3<Num>& c) {
    const Vec3<Num> p = formula::difference(b, a), q = formula::difference(c, a);
    const Num magnitude = dot_magnitude(Vec3{p.y, p.z, p.x}, Vec3{q.z, q.x, q.y}) +
                          dot_magnitude(Vec3{p.z, p.x, p.y}, Vec3{q.y, q.z, q.x});
    const Vec3<Num> normal = formula::cross(p, q);
    return formula::scaled(enclose(normal, Vec3{magnitude, magnitude, magnitude}),
                           inverse_length(normal));
  }
  // Budget 7.5u. If the edges and their products are exact, each component of the cross product is
  // off by u of itself at most, which adds 2u to what normalizing loses.
  template <class Num>
  static Vec3<Enclosure<Num>> recheck(const Vec3<Num>& a, const Vec3<Num>& b, const Vec3<Num>& c) {
    const auto p = formula::difference(track(b), track(a));
    const auto q = formula::difference(track(c), track(a));
    return Normalize::estimate(Vec3{value_if_exact(p.y * q.z) - value_if_exact(p.z * q.y),
                                    value_if_exact(p.z * q.x) - value_if_exact(p.x * q.z),
                                    value_if_exact(p.x * q.y) - value_if_exact(p.y * q.x)});
  }
  static constexpr auto settle = exact::triangle_normal;
};
