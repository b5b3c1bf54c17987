// Operations in which each output component depends on one component of each input.

struct Add : Native {
  template <class Float>
  static Float native(Float a, Float b) {
    return a + b;
  }
};

struct Subtract : Native {
  template <class Float>
  static Float native(Float a, Float b) {
    return a - b;
  }
};

struct Negate : Native {
  template <class Float>
  static Float native(Float v) {
    return negative(v);
  }
};

struct Scale : Native {
  template <class Float>
  static Float native(Float v, Float s) {
    return v * s;
  }
};

struct AddScaled : Componentwise {
  template <Fusing Float>
  static Float native(Float a, Float b, Float s) {
    return fused_plus_product(a, b, s);
  }
  // Budget 2u: the product is exact, then the sum and an end.
  template <class Num>
  static Enclosure<Num> estimate(const Num& a, const Num& b, const Num& s) {
    return enclose(formula::add_scaled(a, b, s));
  }
  template <class Num>
  static Enclosure<Num> recheck(const Num& a, const Num& b, const Num& s) {
    return enclose_if_exact(formula::add_scaled(track(a), track(b), track(s)));
  }
  static constexpr auto settle = exact::add_scaled;
};

struct Lerp : Componentwise {
  // Budget 4u: the difference, the product, the sum and an end.
  template <class Num>
  static Enclosure<Num> estimate(const Num& a, const Num& b, const Num& t) {
    return enclose(formula::lerp(a, b, t), abs(a) + abs(t * (b - a)));
  }
  template <class Num>
  static Enclosure<Num> recheck(const Num& a, const Num& b, const Num& t) {
    return enclose_if_exact(formula::lerp(track(a), track(b), track(t)));
  }
  static constexpr auto settle = exact::lerp;
};
