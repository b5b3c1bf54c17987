// The rounding tests, on a block of results.

template <class Values>
struct Rounded {
  Values values;
  FloatMask certain;
};

// For an enclosure: both ends round to the same bits, and not to NaN.
inline Rounded<Floats> round_block(const Enclosure<Lanes>& lower, const Enclosure<Lanes>& upper) {
  const WordTag bits;
  const Floats one = narrow(lower.one_end, upper.one_end);
  const Floats other = narrow(lower.other_end, upper.other_end);
  const auto same_bits = hn::Eq(hn::BitCast(bits, one), hn::BitCast(bits, other));
  return {one, hn::And(hn::RebindMask(FloatTag(), same_bits), hn::Eq(one, other))};
}

inline Rounded<Vec3<Floats>> round_block(const Vec3<Enclosure<Lanes>>& lower,
                                         const Vec3<Enclosure<Lanes>>& upper) {
  Rounded<Floats> x = round_block(lower.x, upper.x);
  Rounded<Floats> y = round_block(lower.y, upper.y);
  Rounded<Floats> z = round_block(lower.z, upper.z);
  return {{x.values, y.values, z.values}, hn::And(hn::And(x.certain, y.certain), z.certain)};
}

// For an approximation, which is within 34 units in its last place. Rounding changes only at
// numbers of 25 bits, where a double's last 28 bits are zero, so this is zero unless they are 64
// units away. That refuses exact floats too, and so zeros, infinities and NaN, but needs no look at
// the exponent.
inline Words clearance(const Lanes& lower, const Lanes& upper) {
  constexpr std::uint32_t kReach = 64, kPeriod = 1 << 28;
  return hn::And(hn::Add(low_words(lower, upper), hn::Set(WordTag(), kReach)),
                 hn::Set(WordTag(), kPeriod - 2 * kReach));
}

inline FloatMask is_clear(Words clearance) {
  return hn::RebindMask(FloatTag(),
                        hn::Gt(hn::BitCast(SignedTag(), clearance), hn::Zero(SignedTag())));
}

inline Rounded<Floats> round_block(const Lanes& lower, const Lanes& upper) {
  return {narrow(lower, upper), is_clear(clearance(lower, upper))};
}

inline Rounded<Vec3<Floats>> round_block(const Vec3<Lanes>& lower, const Vec3<Lanes>& upper) {
  const Words least = hn::Min(hn::Min(clearance(lower.x, upper.x), clearance(lower.y, upper.y)),
                              clearance(lower.z, upper.z));
  return {{narrow(lower.x, upper.x), narrow(lower.y, upper.y), narrow(lower.z, upper.z)},
          is_clear(least)};
}
