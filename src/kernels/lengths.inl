// Lengths and distances. A sum of squares cannot cancel, so all these bounds are relative.

// Off by 3u on inputs: half of the two sums' 2u, the root and the quotient.
template <class Num>
Num inverse_length(const Vec3<Num>& v) {
  return Num(1) / sqrt(formula::length_squared(v));
}

struct LengthSquared {
  // Budget 3u: two sums and an end.
  template <class Num>
  static Enclosure<Num> estimate(const Vec3<Num>& v) {
    return enclose(formula::length_squared(v));
  }
  template <class Num>
  static Enclosure<Num> recheck(const Vec3<Num>& v) {
    return enclose_if_exact(formula::length_squared(track(v)));
  }
  static constexpr auto settle = exact::length_squared;
};

struct Length {
  // Budget 3u: half of the two sums' 2u, the root and an end.
  template <class Num>
  static Enclosure<Num> estimate(const Vec3<Num>& v) {
    return enclose(sqrt(formula::length_squared(v)));
  }
  template <class Num>
  static Enclosure<Num> recheck(const Vec3<Num>& v) {
    return enclose_if_exact(root(formula::length_squared(track(v))));
  }
  static constexpr auto settle = exact::length;
};

struct DistanceSquared {
  // Budget 6u: a difference, which counts twice, its square, two sums and an end.
  template <class Num>
  static Enclosure<Num> estimate(const Vec3<Num>& a, const Vec3<Num>& b) {
    return enclose(formula::distance_squared(a, b));
  }
  template <class Num>
  static Enclosure<Num> recheck(const Vec3<Num>& a, const Vec3<Num>& b) {
    return enclose_if_exact(formula::distance_squared(track(a), track(b)));
  }
  static constexpr auto settle = exact::distance_squared;
};

struct Distance {
  // Budget 4.5u: half of the square's 5u, the root and an end.
  template <class Num>
  static Enclosure<Num> estimate(const Vec3<Num>& a, const Vec3<Num>& b) {
    return enclose(sqrt(formula::distance_squared(a, b)));
  }
  template <class Num>
  static Enclosure<Num> recheck(const Vec3<Num>& a, const Vec3<Num>& b) {
    return enclose_if_exact(root(formula::distance_squared(track(a), track(b))));
  }
  static constexpr auto settle = exact::distance;
};

// No `recheck`: zeros pass the first test, and no component of a unit vector is ever a tie.
struct Normalize {
  // Budget 5u: the inverse length, an end and the product.
  template <class Num>
  static Vec3<Enclosure<Num>> estimate(const Vec3<Num>& v) {
    // Vanishes beside any other squared length, and makes a zero vector's factor finite.
    const Num not_zero(0x1p-1000);
    return enclose(Num(1) / sqrt(formula::length_squared(v) + not_zero)) * v;
  }
  static constexpr auto settle = exact::normalize;
};
