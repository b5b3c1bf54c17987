// The steps of triples.hpp, with the three numbers in one AVX2 register. Whatever the fast paths
// leave uncertain goes to the scalar ones.

template <class T>
struct Trio {
  using Tag = std::conditional_t<std::is_same_v<T, float>, HalfTag, DoubleTag>;

  hn::Vec<Tag> lanes;
};

template <class T>
Trio<T> triple(const Vec3<T>& v) {
  return {in_lanes(v)};
}
template <class T>
Vec3<T> vector(Trio<T> t) {
  return as_vector(t.lanes);
}

template <class T>
Lanes in_doubles(Trio<T> t) {
  return widened(t.lanes);
}

template <class Out>
Trio<Out> rounded_to(const Lanes& doubles) {
  return {narrowed<Out>(doubles)};
}

// P as shuffles of 32-bit words, and as sign bits.
struct alignas(32) Moves {
  std::array<std::uint32_t, 8> double_words;
  std::array<double, 4> double_signs;
  std::array<std::uint32_t, 4> float_words;
  std::array<float, 4> float_signs;
};

inline constexpr auto kMoves = table_by_code([](const Sources& sources) {
  Moves moves{};
  for (std::size_t lane = 0; lane < 4; ++lane) {
    const Source source = sources[lane < 3 ? lane : 2];
    moves.float_words[lane] = source.index;
    moves.double_words[2 * lane] = 2 * source.index;
    moves.double_words[2 * lane + 1] = 2 * source.index + 1;
    moves.double_signs[lane] = moves.float_signs[lane] = source.negated ? -0.0f : 0.0f;
  }
  return moves;
});

inline Trio<float> reordered(const Mapping& mapping, Trio<float> t) {
  const auto words =
      hn::Load(hn::RebindToUnsigned<HalfTag>(), kMoves[mapping.code].float_words.data());
  return {{_mm_permutevar_ps(t.lanes.raw, words.raw)}};
}
inline Trio<double> reordered(const Mapping& mapping, Trio<double> t) {
  const Words words = hn::Load(WordTag(), kMoves[mapping.code].double_words.data());
  return {{_mm256_castps_pd(_mm256_permutevar8x32_ps(_mm256_castpd_ps(t.lanes.raw), words.raw))}};
}

template <class T>
auto signs_of(const Mapping& mapping) {
  if constexpr (std::is_same_v<T, float>) {
    return hn::Load(HalfTag(), kMoves[mapping.code].float_signs.data());
  } else {
    return hn::Load(DoubleTag(), kMoves[mapping.code].double_signs.data());
  }
}

template <class T>
Trio<T> with_signs(const Mapping& mapping, Trio<T> t) {
  return {hn::Xor(t.lanes, signs_of<T>(mapping))};
}

inline Trio<float> where_negated(const Mapping& mapping, Trio<float> a, Trio<float> b) {
  return {{_mm_blendv_ps(b.lanes.raw, a.lanes.raw, signs_of<float>(mapping).raw)}};
}
inline Trio<double> where_negated(const Mapping& mapping, Trio<double> a, Trio<double> b) {
  return {{_mm256_blendv_pd(b.lanes.raw, a.lanes.raw, signs_of<double>(mapping).raw)}};
}

template <class T>
Trio<T> negated_if(bool negated, Trio<T> t) {
  return {negated ? hn::Neg(t.lanes) : t.lanes};
}

template <class T>
bool all_at_most(Trio<T> a, Trio<T> b) {
  return hn::AllTrue(typename Trio<T>::Tag(), hn::Le(a.lanes, b.lanes));
}

template <class Out, class In>
Trio<Out> all_moved(Trio<In> t) {
  if constexpr (std::is_same_v<Out, In>) {
    return {canonical(t.lanes)};
  } else {
    return all_moved<Out>(rounded_to<Out>(in_doubles(t)));
  }
}

// Every finite float is, and the kernels turn an infinity into NaN or into the right infinity.
inline bool are_moderate(Trio<float> /*t*/) { return true; }
inline bool are_moderate(Trio<double> t) {
  const auto size = hn::Abs(t.lanes);
  const auto too_small =
      hn::And(hn::Lt(size, Lanes(kLeastModerate).raw), hn::Lt(Lanes(0.0).raw, size));
  return hn::AllTrue(DoubleTag(), hn::AndNot(too_small, hn::Le(size, Lanes(kMostModerate).raw)));
}

template <class Out>
bool is_certain(const Enclosure<Lanes>& ends) {
  return hn::AllTrue(typename Trio<Out>::Tag(),
                     ends_agree(narrowed<Out>(ends.one_end), narrowed<Out>(ends.other_end)));
}

// Taking a copy of k keeps the caller's in registers.
template <class Out, class In>
TRUEVEC_OUT_OF_LINE Trio<Out> rescaled_in_scalars(Trio<In> t, Factor k, Rounding rounding) {
  return triple(plain::all_rescaled<Out>(vector(t), k, rounding));
}

template <class Out, class In>
Trio<Out> rescaled_to_nearest(Trio<In> t, const Factor& k) {
  const Lanes x = in_doubles(t), high(k.high);
  if (has_small_ratio<Out, In>(k))
    return all_moved<Out>(rounded_to<Out>(
        times_small_ratio(x, Lanes(k.small_numerator), Lanes(k.small_denominator))));
  if (std::is_same_v<Out, double> && k.low == 0) return all_moved<Out>(rounded_to<Out>(x * high));

  // On sizes, since TimesFactor would lose the sign of a zero.
  const auto ends =
      std::is_same_v<Out, float>
          ? RescaleToFloat::estimate(abs(x), Lanes(0.0), Lanes(kNoOffset), high, Lanes(k.low))
          : TimesFactor::estimate(abs(x), high, Lanes(k.low));
  if (are_moderate(t) && is_certain<Out>(ends)) [[likely]]
    return rounded_to<Out>(Lanes(hn::CopySignToAbs(ends.one_end.raw, x.raw)));
  return rescaled_in_scalars<Out>(t, k, Rounding::kNearest);
}

// The next number up or down, in the lanes of `where`. Its bits are one more if it is further from
// 0.
template <class T>
Trio<T> stepped(Trio<T> t, hn::Mask<DoubleTag> where, bool up) {
  const hn::RebindToSigned<typename Trio<T>::Tag> integers;
  const auto bits = hn::BitCast(integers, t.lanes);
  const auto step = hn::Or(hn::BroadcastSignBit(bits), hn::Set(integers, 1));
  const Trio<T> minus_one = rounded_to<T>(Lanes(hn::IfThenElseZero(where, Lanes(-1.0).raw)));
  const auto taken = hn::And(step, hn::BroadcastSignBit(hn::BitCast(integers, minus_one.lanes)));
  return {hn::BitCast(typename Trio<T>::Tag(), up ? hn::Add(bits, taken) : hn::Sub(bits, taken))};
}

template <class Out, class In>
Trio<Out> all_rescaled(Trio<In> t, const Factor& k, Rounding rounding = Rounding::kNearest) {
  if (rounding == Rounding::kNearest) return rescaled_to_nearest<Out>(t, k);
  if (k.small_denominator == 0 || !are_moderate(t)) return rescaled_in_scalars<Out>(t, k, rounding);
  const Trio<Out> nearest = rescaled_to_nearest<Out>(t, k);
  const Lanes x = in_doubles(t), n(k.small_numerator), r = in_doubles(nearest),
              d(k.small_denominator), zero(0.0);
  // A float times 26 bits is exact in a double.
  const Lanes excess = has_small_ratio<Out, In>(k) ? x * n - r * d : compare_products(x, n, r, d);
  const bool up = rounding == Rounding::kUp;
  return stepped(nearest, up ? hn::Lt(zero.raw, excess.raw) : hn::Lt(excess.raw, zero.raw), up);
}

template <class Out, class In, class Before, class After>
TRUEVEC_OUT_OF_LINE Trio<Out> between_in_scalars(Trio<In> t, Trio<Before> before, Trio<After> after,
                                                 const Factor& k) {
  return triple(plain::all_rescaled_between<Out>(vector(t), vector(before), vector(after), k));
}

template <class Out, class In, class Before, class After>
Trio<Out> all_rescaled_between(Trio<In> t, Trio<Before> before, Trio<After> after,
                               const Factor& k) {
  using Kernel = std::conditional_t<std::is_same_v<Out, float>, RescaleToFloat, RescaleToDouble>;
  const auto ends = Kernel::estimate(in_doubles(t), in_doubles(before), in_doubles(after),
                                     Lanes(k.high), Lanes(k.low));
  if (are_moderate(t) && are_moderate(before) && are_moderate(after) && is_certain<Out>(ends))
      [[likely]]
    return rounded_to<Out>(ends.one_end);
  return between_in_scalars<Out>(t, before, after, k);
}
