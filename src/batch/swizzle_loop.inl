// Converts positions and directions between frames, a block at a time.

// Where the ratio is a float, one binary32 product is the correctly rounded result.
struct TimesFloat {
  Floats operator()(Floats x) const { return hn::Mul(x, factor); }

  Floats factor;
};

struct TimesSmallRatio {
  Floats operator()(Floats x) const {
    return narrow(times_small_ratio(widen_lower(x), numerator, denominator),
                  times_small_ratio(widen_upper(x), numerator, denominator));
  }

  Lanes numerator, denominator;
};

template <class Times>
std::size_t swizzle_blocks(std::size_t count, Vec3f* out, const Vec3f* in,
                           std::array<unsigned, 3> source, const Vec3<Times>& times) {
  std::size_t i = 0;
  for (; i + kBlock <= count; i += kBlock) {
    const Vec3<Floats> v = load(in + i);
    const std::array<Floats, 3> components{v.x, v.y, v.z};
    store(Vec3{canonical(times.x(components[source[0]])), canonical(times.y(components[source[1]])),
               canonical(times.z(components[source[2]]))},
          out + i);
  }
  return i;
}

TRUEVEC_FLATTEN inline std::size_t swizzle(std::size_t count, Vec3f* out, const Vec3f* in,
                                           const Swizzle& how) {
  const auto [x, y, z] = how.numerator;
  if (how.denominator == 1 && static_cast<float>(x) == x) {
    const Vec3<TimesFloat> times{{load(static_cast<float>(x))},
                                 {load(static_cast<float>(y))},
                                 {load(static_cast<float>(z))}};
    return swizzle_blocks(count, out, in, how.source, times);
  }
  const Lanes denominator(how.denominator);
  const Vec3<TimesSmallRatio> times{
      {Lanes(x), denominator}, {Lanes(y), denominator}, {Lanes(z), denominator}};
  return swizzle_blocks(count, out, in, how.source, times);
}
