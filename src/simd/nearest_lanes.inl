// Four doubles whose every step rounds to nearest, whatever the caller's mode. AVX-512 lets an
// instruction name its own rounding, but only on a whole register, so half of that is masked off.

namespace hn = ::hwy::HWY_NAMESPACE;

using DoubleTag = hn::FixedTag<double, 4>;
using HalfTag = hn::FixedTag<float, 4>;
using HalfFloats = hn::Vec<HalfTag>;

inline constexpr __mmask8 kLowerHalf = 0xf;
inline constexpr int kNearest = _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC;

struct Lanes {
  Lanes() = default;
  explicit Lanes(hn::Vec<DoubleTag> vector) : raw(vector) {}
  explicit Lanes(double constant) : raw(hn::Set(DoubleTag(), constant)) {}

  hn::Vec<DoubleTag> raw;
};

inline __m512d whole(const Lanes& a) { return _mm512_castpd256_pd512(a.raw.raw); }
inline Lanes half(__m512d a) { return Lanes(hn::LowerHalf(DoubleTag(), hn::Vec512<double>{a})); }

inline Lanes operator+(const Lanes& a, const Lanes& b) {
  return half(_mm512_maskz_add_round_pd(kLowerHalf, whole(a), whole(b), kNearest));
}
inline Lanes operator-(const Lanes& a, const Lanes& b) {
  return half(_mm512_maskz_sub_round_pd(kLowerHalf, whole(a), whole(b), kNearest));
}
inline Lanes operator*(const Lanes& a, const Lanes& b) {
  return half(_mm512_maskz_mul_round_pd(kLowerHalf, whole(a), whole(b), kNearest));
}
inline Lanes operator/(const Lanes& a, const Lanes& b) {
  return half(_mm512_maskz_div_round_pd(kLowerHalf, whole(a), whole(b), kNearest));
}
inline Lanes sqrt(const Lanes& a) {
  return half(_mm512_maskz_sqrt_round_pd(kLowerHalf, whole(a), kNearest));
}
inline Lanes fused_plus_product(const Lanes& c, const Lanes& a, const Lanes& b) {
  return half(_mm512_maskz_fmadd_round_pd(kLowerHalf, whole(a), whole(b), whole(c), kNearest));
}
inline Lanes fused_minus_product(const Lanes& c, const Lanes& a, const Lanes& b) {
  return half(_mm512_maskz_fnmadd_round_pd(kLowerHalf, whole(a), whole(b), whole(c), kNearest));
}
template <std::same_as<float> Float>
HalfFloats narrowed(const Lanes& a) {
  return {_mm256_castps256_ps128(_mm512_maskz_cvt_roundpd_ps(kLowerHalf, whole(a), kNearest))};
}

// These do not round.
inline Lanes operator-(const Lanes& a) { return Lanes(hn::Neg(a.raw)); }
inline Lanes abs(const Lanes& a) { return Lanes(hn::Abs(a.raw)); }
inline Lanes widened(HalfFloats floats) { return Lanes(hn::PromoteTo(DoubleTag(), floats)); }
inline Lanes select_less(const Lanes& a, const Lanes& b, const Lanes& if_less,
                         const Lanes& otherwise) {
  return Lanes(hn::IfThenElse(hn::Lt(a.raw, b.raw), if_less.raw, otherwise.raw));
}

inline auto both(hn::Mask<HalfTag> a, hn::Mask<HalfTag> b) { return hn::And(a, b); }
inline auto are_equal(HalfFloats a, HalfFloats b) { return hn::Eq(a, b); }
inline auto have_same_bits(HalfFloats a, HalfFloats b) {
  const hn::RebindToUnsigned<HalfTag> bits;
  return hn::RebindMask(HalfTag(), hn::Eq(hn::BitCast(bits, a), hn::BitCast(bits, b)));
}
