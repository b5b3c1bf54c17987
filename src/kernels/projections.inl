// Reflections and projections: v . n, which may cancel, times a factor that cannot.

struct Reflect {
  // Budget 5u: two sums, the product with n, the difference and an end. Where a component of n is
  // zero, v . n has two terms and so the right sign, which a zero result depends on.
  template <class Num>
  static Vec3<Enclosure<Num>> estimate(const Vec3<Num>& v, const Vec3<Num>& n) {
    const Vec3 v_size{abs(v.x), abs(v.y), abs(v.z)}, n_size{abs(n.x), abs(n.y), abs(n.z)};
    const Num reach = formula::dot(v_size, n_size) * Num(2);
    const Vec3 magnitude{plus_product(v_size.x, reach, n_size.x),
                         plus_product(v_size.y, reach, n_size.y),
                         plus_product(v_size.z, reach, n_size.z)};
    return enclose(formula::reflect(v, n), magnitude);
  }
  template <class Num>
  static Vec3<Enclosure<Num>> recheck(const Vec3<Num>& v, const Vec3<Num>& n) {
    return enclose_if_exact(formula::reflect(track(v), track(n)));
  }
  static constexpr auto settle = exact::reflect;
};

struct ReflectScaled {
  // Budget 6u: the reflection's 5u and the product.
  template <class Num>
  static Vec3<Enclosure<Num>> estimate(const Vec3<Num>& v, const Vec3<Num>& n, const Num& s) {
    return formula::scaled(Reflect::estimate(v, n), s);
  }
  template <class Num>
  static Vec3<Enclosure<Num>> recheck(const Vec3<Num>& v, const Vec3<Num>& n, const Num& s) {
    return enclose_if_exact(formula::scaled(formula::reflect(track(v), track(n)), track(s)));
  }
  static constexpr auto settle = exact::reflect_scaled;
};

struct Project {
  // Budget 8u: 3u for v . n, 3u for 1 / (n . n), and two products.
  template <class Num>
  static Vec3<Enclosure<Num>> estimate(const Vec3<Num>& v, const Vec3<Num>& n) {
    return Dot::estimate(v, n) * (Num(1) / formula::length_squared(n)) * n;
  }
  template <class Num>
  static Vec3<Enclosure<Num>> recheck(const Vec3<Num>& v, const Vec3<Num>& n) {
    return enclose_exact_dot(v, n) * (Num(1) / formula::length_squared(n)) * n;
  }
  static constexpr auto settle = exact::project;
};

struct ProjectionLength {
  // Budget 7u: 3u for v . n, 3u for the inverse length, and the product.
  template <class Num>
  static Enclosure<Num> estimate(const Vec3<Num>& v, const Vec3<Num>& n) {
    return Dot::estimate(v, n) * inverse_length(n);
  }
  template <class Num>
  static Enclosure<Num> recheck(const Vec3<Num>& v, const Vec3<Num>& n) {
    return enclose_exact_dot(v, n) * inverse_length(n);
  }
  static constexpr auto settle = exact::projection_length;
};
