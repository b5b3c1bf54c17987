// Registers of inputs and results, in their own format. A block is one full register: a Lanes of
// doubles, or floats that widen to two.

using FloatTag = TagOf<float>;
using HalfTag = hn::Half<FloatTag>;
using WordTag = TagOf<std::uint32_t>;
using SignedTag = TagOf<std::int32_t>;
using Words = hn::Vec<WordTag>;
using Floats = hn::Vec<FloatTag>;
using HalfFloats = hn::Vec<HalfTag>;

template <class Float>
inline constexpr std::size_t kBlock = hn::MaxLanes(TagOf<Float>());

template <class Vector>
concept Register = requires {
  typename hn::DFromV<Vector>;
};

template <Register Vector>
Vector negative(Vector a) {
  return hn::Neg(a);
}

#if HWY_NATIVE_FMA
template <Register Vector>
Vector fused_plus_product(Vector c, Vector a, Vector b) {
  return hn::MulAdd(a, b, c);
}
#endif

template <Register Vector>
Vector canonical(Vector a) {
  const hn::DFromV<Vector> tag;
  return hn::IfThenElse(hn::Eq(a, a), a, hn::Set(tag, kCanonicalNan<hn::TFromV<Vector>>));
}

template <class Mask>
Mask both(Mask a, Mask b) {
  return hn::And(a, b);
}

template <Register Vector>
auto are_equal(Vector a, Vector b) {
  return hn::Eq(a, b);
}

template <Register Vector>
auto have_same_bits(Vector a, Vector b) {
  const hn::DFromV<Vector> numbers;
  const hn::RebindToUnsigned<decltype(numbers)> bits;
  return hn::RebindMask(numbers, hn::Eq(hn::BitCast(bits, a), hn::BitCast(bits, b)));
}

inline Lanes widened(HalfFloats floats) { return Lanes(hn::PromoteTo(DoubleTag(), floats)); }
inline Lanes widened(hn::Vec<DoubleTag> doubles) { return Lanes(doubles); }

// In as many lanes.
template <class Float>
auto narrowed(const Lanes& lanes) {
  if constexpr (std::is_same_v<Float, float>) {
    return hn::DemoteTo(HalfTag(), lanes.raw);
  } else {
    return lanes.raw;
  }
}

// A whole block.
inline auto narrow(const Lanes& doubles) { return doubles.raw; }
inline Floats narrow(const Lanes& lower, const Lanes& upper) {
  return hn::Combine(FloatTag(), narrowed<float>(upper), narrowed<float>(lower));
}

// The low 32 bits of each double, in any order.
inline Words low_words(const Lanes& lower, const Lanes& upper) {
#if HWY_TARGET == HWY_AVX2  // Highway's ConcatEven would spend a second shuffle on the order.
  const Floats words{_mm256_shuffle_ps(hn::BitCast(FloatTag(), lower.raw).raw,
                                       hn::BitCast(FloatTag(), upper.raw).raw, 0x88)};
  return hn::BitCast(WordTag(), words);
#elif HWY_TARGET == HWY_AVX3
  const Floats words{_mm512_shuffle_ps(hn::BitCast(FloatTag(), lower.raw).raw,
                                       hn::BitCast(FloatTag(), upper.raw).raw, 0x88)};
  return hn::BitCast(WordTag(), words);
#else
  return hn::ConcatEven(WordTag(), hn::BitCast(WordTag(), upper.raw),
                        hn::BitCast(WordTag(), lower.raw));
#endif
}

// The lanes in which a number is neither zero nor between 2^-limit and 2^limit. The high words
// decide that, and less 1 a zero has the highest of all.
auto beyond_limit(const auto& numbers, int limit) {
  const TagOf<std::uint64_t> bits;
  Words least = hn::Set(WordTag(), ~0U), most = hn::Zero(WordTag());
  for (const Lanes& number : numbers) {
    const auto size = hn::BitCast(bits, abs(number).raw);
    least = hn::Min(least, hn::BitCast(WordTag(), hn::Sub(size, hn::Set(bits, 1))));
    most = hn::Max(most, hn::BitCast(WordTag(), size));
  }
  const auto too_small = hn::Lt(hn::BitCast(DoubleTag(), least), Lanes(power_of_two(-limit)).raw);
  return hn::Or(too_small,
                hn::Not(hn::Lt(hn::BitCast(DoubleTag(), most), Lanes(power_of_two(limit)).raw)));
}
