// Lengths and distances. A sum of squares cannot cancel, so all these bounds are relative.

// Off by 3u on inputs: half of the two sums' 2u, the root and the quotient.
template <class Num>
Num inverse_length(const Vec3<Num>& v) {
  return Num(1) / sqrt(formula::length_squared(v));
}

struct LengthSquared : Uncancelled<LengthSquared> {
  // Budget 3u: two sums and an end.
  template <class Num>
  static Num approximate(const Vec3<Num>& v) {
    return formula::length_squared(v);
  }
  template <class Num>
  static Enclosure<Num> recheck(const Vec3<Num>& v) {
    return enclose_if_exact(formula::length_squared(track(v)));
  }
  static constexpr auto settle = exact::length_squared;
};

struct Length : Uncancelled<Length> {
  // Budget 3u: half of the two sums' 2u, the root and an end.
  template <class Num>
  static Num approximate(const Vec3<Num>& v) {
    return sqrt(formula::length_squared(v));
  }
  template <class Num>
  static Enclosure<Num> recheck(const Vec3<Num>& v) {
    return enclose_if_exact(root(formula::length_squared(track(v))));
  }
  static constexpr auto settle = exact::length;
};

struct DistanceSquared : Uncancelled<DistanceSquared> {
  // Budget 6u: a difference, which counts twice, its square, two sums and an end.
  template <class Num>
  static Num approximate(const Vec3<Num>& a, const Vec3<Num>& b) {
    return formula::distance_squared(a, b);
  }
  template <class Num>
  static Enclosure<Num> recheck(const Vec3<Num>& a, const Vec3<Num>& b) {
    return enclose_if_exact(formula::distance_squared(track(a), track(b)));
  }
  static constexpr auto settle = exact::distance_squared;
};

struct Distance : Uncancelled<Distance> {
  template <class Num>
  static Num pair(const Num& a, const Num& b) {
    return a - b;
  }
  // Budget 4.5u: half of the square's 5u, the root and an end.
  template <class Num>
  static Num of_pairs(const Vec3<Num>& difference) {
    return sqrt(formula::length_squared(difference));
  }
  template <class Num>
  static Num approximate(const Vec3<Num>& a, const Vec3<Num>& b) {
    return formula::in_pairs<Distance>(a, b);
  }
  template <class Num>
  static Enclosure<Num> recheck(const Vec3<Num>& a, const Vec3<Num>& b) {
    return enclose_if_exact(root(formula::distance_squared(track(a), track(b))));
  }
  static constexpr auto settle = exact::distance;
};

// No `recheck`: zeros pass the first test, and no component of a unit vector is ever a tie.
struct Normalize : Uncancelled<Normalize> {
  // Budget 5u: the inverse length, the product and an end.
  template <class Num>
  static Vec3<Num> approximate(const Vec3<Num>& v) {
    // Vanishes beside any other squared length, and makes a zero vector's factor finite.
    const Num not_zero(0x1p-1000);
    return formula::scaled(v, Num(1) / sqrt(formula::length_squared(v) + not_zero));
  }
  static constexpr auto settle = exact::normalize;
};
