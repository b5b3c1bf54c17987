// The kernels' number type on a SIMD target, and the floats on either side of it. A block is one
// full register of floats, which widens to two of doubles.

namespace hn = ::hwy::HWY_NAMESPACE;

using FloatTag = hn::ScalableTag<float>;
using HalfTag = hn::Half<FloatTag>;
using DoubleTag = hn::Repartition<double, FloatTag>;
using WordTag = hn::RebindToUnsigned<FloatTag>;
using SignedTag = hn::RebindToSigned<FloatTag>;
using Words = hn::Vec<WordTag>;
using Floats = hn::Vec<FloatTag>;
using HalfFloats = hn::Vec<HalfTag>;
using FloatMask = hn::Mask<FloatTag>;

inline constexpr std::size_t kBlock = hn::MaxLanes(FloatTag());

struct Lanes {
  explicit Lanes(hn::Vec<DoubleTag> vector) : raw(vector) {}
  explicit Lanes(double constant) : raw(hn::Set(DoubleTag(), constant)) {}

  hn::Vec<DoubleTag> raw;
};

inline Lanes operator+(const Lanes& a, const Lanes& b) { return Lanes(hn::Add(a.raw, b.raw)); }
inline Lanes operator-(const Lanes& a, const Lanes& b) { return Lanes(hn::Sub(a.raw, b.raw)); }
inline Lanes operator*(const Lanes& a, const Lanes& b) { return Lanes(hn::Mul(a.raw, b.raw)); }
inline Lanes operator/(const Lanes& a, const Lanes& b) { return Lanes(hn::Div(a.raw, b.raw)); }
inline Lanes operator-(const Lanes& a) { return Lanes(hn::Neg(a.raw)); }
inline Lanes abs(const Lanes& a) { return Lanes(hn::Abs(a.raw)); }
inline Lanes sqrt(const Lanes& a) { return Lanes(hn::Sqrt(a.raw)); }

inline Lanes select_less(const Lanes& a, const Lanes& b, const Lanes& if_less,
                         const Lanes& otherwise) {
  return Lanes(hn::IfThenElse(hn::Lt(a.raw, b.raw), if_less.raw, otherwise.raw));
}

template <class Vector>
Vector negative(Vector floats) {
  return hn::Neg(floats);
}

// Highway's MulAdd rounds twice on the other targets.
#if HWY_NATIVE_FMA
inline Lanes fused_plus_product(const Lanes& c, const Lanes& a, const Lanes& b) {
  return Lanes(hn::MulAdd(a.raw, b.raw, c.raw));
}
inline Lanes fused_minus_product(const Lanes& c, const Lanes& a, const Lanes& b) {
  return Lanes(hn::NegMulAdd(a.raw, b.raw, c.raw));
}
inline Floats fused_plus_product(Floats c, Floats a, Floats b) { return hn::MulAdd(a, b, c); }
inline HalfFloats fused_plus_product(HalfFloats c, HalfFloats a, HalfFloats b) {
  return hn::MulAdd(a, b, c);
}
#endif

inline Floats canonical(Floats a) {
  const Floats nan = hn::Set(FloatTag(), std::bit_cast<float>(kCanonicalNanBits));
  return hn::IfThenElse(hn::Eq(a, a), a, nan);
}

inline Floats narrow(const Lanes& lower, const Lanes& upper) {
  return hn::Combine(FloatTag(), hn::DemoteTo(HalfTag(), upper.raw),
                     hn::DemoteTo(HalfTag(), lower.raw));
}

// The low 32 bits of each double, in any order.
inline Words low_words(const Lanes& lower, const Lanes& upper) {
#if HWY_TARGET == HWY_AVX2  // Highway's ConcatEven would spend a second shuffle on the order.
  const Floats words{_mm256_shuffle_ps(hn::BitCast(FloatTag(), lower.raw).raw,
                                       hn::BitCast(FloatTag(), upper.raw).raw, 0x88)};
  return hn::BitCast(WordTag(), words);
#else
  return hn::ConcatEven(WordTag(), hn::BitCast(WordTag(), upper.raw),
                        hn::BitCast(WordTag(), lower.raw));
#endif
}
