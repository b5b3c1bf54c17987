// Rounds a block of results, and finds the lanes where that is certain. A block of floats comes in
// two halves.

template <class Values, class Mask>
struct Rounded {
  Values values;
  Mask certain;
};

template <class Values, class Mask>
Rounded(Values, Mask) -> Rounded<Values, Mask>;

template <std::size_t Count, class... Halves>
auto round_block(const std::array<Enclosure<Lanes>, Count>& first, const Halves&... second) {
  auto values =
      array_of<Count>([&](auto i) { return narrow(first[i].one_end, second[i].one_end...); });
  auto agree = array_of<Count>([&](auto i) {
    return ends_agree(values[i], narrow(first[i].other_end, second[i].other_end...));
  });
  return Rounded{values, folded(agree, [](auto a, auto b) { return both(a, b); })};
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

inline Words least_of(Words a, Words b) { return hn::Min(a, b); }

inline auto is_clear(Words clearance) {
  return hn::RebindMask(FloatTag(),
                        hn::Gt(hn::BitCast(SignedTag(), clearance), hn::Zero(SignedTag())));
}

template <std::size_t Count>
auto round_block(const std::array<Lanes, Count>& lower, const std::array<Lanes, Count>& upper) {
  auto clearances = array_of<Count>([&](auto i) { return clearance(lower[i], upper[i]); });
  return Rounded{array_of<Count>([&](auto i) { return narrow(lower[i], upper[i]); }),
                 is_clear(folded(clearances, [](Words a, Words b) { return least_of(a, b); }))};
}
