// Predicates with a threshold. Each encloses its slack: how far inside the threshold the value is.

struct IsNormalized : Predicate {
  // Budget 5u: 2u for the length, two differences and an end.
  template <class Num>
  static Enclosure<Num> estimate(const Vec3<Num>& v, const Num& tolerance) {
    const Num size = sqrt(formula::length_squared(v));
    return enclose(tolerance - abs(size - Num(1)), abs(tolerance) + size + Num(1));
  }
  template <class Num>
  static Enclosure<Num> recheck(const Vec3<Num>& v, const Num& tolerance) {
    const Tracked<Num> size = root(formula::length_squared(track(v)));
    return enclose_if_exact(track(tolerance) - absolute(size - track(Num(1))));
  }
  static constexpr auto settle = exact::is_normalized;
};

struct NearlyEqual : Predicate, Componentwise {
  // Budget 3u: two differences and an end.
  template <class Num>
  static Enclosure<Num> estimate(const Num& a, const Num& b, const Num& tolerance) {
    const Num gap = abs(a - b);
    return enclose(tolerance - gap, abs(tolerance) + gap);
  }
  template <class Num>
  static Enclosure<Num> recheck(const Num& a, const Num& b, const Num& tolerance) {
    return enclose_if_exact(track(tolerance) - absolute(track(a) - track(b)));
  }
  static constexpr auto settle = exact::nearly_equal;
};

struct WithinCone : Predicate {
  template <class Num>
  static Enclosure<Num> estimate(const Vec3<Num>& a, const Vec3<Num>& b, const Num& min_cosine) {
    return slack(CosAngle::estimate(a, b), min_cosine);
  }
  template <class Num>
  static Enclosure<Num> recheck(const Vec3<Num>& a, const Vec3<Num>& b, const Num& min_cosine) {
    return slack(CosAngle::recheck(a, b), min_cosine);
  }
  static constexpr auto settle = exact::within_cone;

 private:
  // The differences round but keep their signs, and only the signs are used.
  template <class Num>
  static Enclosure<Num> slack(const Enclosure<Num>& cosine, const Num& min_cosine) {
    return {cosine.one_end - min_cosine, cosine.other_end - min_cosine};
  }
};
