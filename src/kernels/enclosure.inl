// What a fast path returns: two binary64 numbers with the exact result between them. If both round
// to one float, so does the result, because rounding is monotonic. That single test covers
// subnormals, overflow and the sign of zero. A NaN end means "not known".

// The ends are in either order.
template <class Num>
struct Enclosure {
  Num one_end, other_end;
};

// 32u, where u = 2^-53 bounds the relative error of one binary64 rounding. Each kernel states its
// budget: the first-order count of its roundings, those that form the ends included. The largest
// is 16u; spec/method.md has the derivations.
inline constexpr double kMargin = 0x1p-48;

// For a value whose error is a few u of itself. A zero is then exact, and keeps its sign.
template <class Num>
Enclosure<Num> enclose(const Num& value) {
  return {value * Num(1 - kMargin), value * Num(1 + kMargin)};
}

template <class Num>
Vec3<Enclosure<Num>> enclose(const Vec3<Num>& v) {
  return {enclose(v.x), enclose(v.y), enclose(v.z)};
}

// For a sum that may cancel, whose error is a few u of `magnitude`: the sum of its terms' sizes.
template <class Num>
Enclosure<Num> enclose(const Num& value, const Num& magnitude) {
  const Num margin(kMargin);
  return {minus_product(value, magnitude, margin), plus_product(value, magnitude, margin)};
}

template <class Num>
Vec3<Enclosure<Num>> enclose(const Vec3<Num>& v, const Vec3<Num>& magnitude) {
  return {enclose(v.x, magnitude.x), enclose(v.y, magnitude.y), enclose(v.z, magnitude.z)};
}

// The factor's own error and the product's rounding come out of the margin. Scaling the ends, not
// the value, keeps an undecided sign undecided when the factor is zero or infinite.
template <class Num>
Enclosure<Num> operator*(const Enclosure<Num>& enclosure, const Num& factor) {
  return {enclosure.one_end * factor, enclosure.other_end * factor};
}

template <class Num>
Vec3<Enclosure<Num>> operator*(const Enclosure<Num>& enclosure, const Vec3<Num>& v) {
  return {enclosure * v.x, enclosure * v.y, enclosure * v.z};
}

// The base of a kernel whose error is a few u of its result.
template <class Kernel>
struct Uncancelled {
  template <class... Args>
  static auto estimate(const Args&... args) {
    return enclose(Kernel::approximate(args...));
  }
};
