// The stages' number type on a SIMD target: a register of doubles.

namespace hn = ::hwy::HWY_NAMESPACE;

template <class T>
using TagOf = hn::ScalableTag<T>;
using DoubleTag = TagOf<double>;

// GCC would give it less alignment on the heap than its instructions assume.
struct alignas(sizeof(hn::Vec<DoubleTag>)) Lanes {
  Lanes() = default;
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

inline bool any_less(const Lanes& a, const Lanes& b) {
  return !hn::AllFalse(DoubleTag(), hn::Lt(a.raw, b.raw));
}

// For a zero, an infinity or NaN. No other number of a stage is subnormal, or overflows if doubled.
inline Lanes if_special(const Lanes& a, const Lanes& then, const Lanes& otherwise) {
#if HWY_TARGET == HWY_AVX3
  return Lanes({_mm512_mask_blend_pd(_mm512_fpclass_pd_mask(a.raw.raw, 0x9f), otherwise.raw.raw,
                                     then.raw.raw)});
#else
  const Lanes size = abs(a);
  return select_less(size, size + size, otherwise, then);
#endif
}

// Highway's MulAdd rounds twice on the other targets.
#if HWY_NATIVE_FMA
inline Lanes fused_plus_product(const Lanes& c, const Lanes& a, const Lanes& b) {
  return Lanes(hn::MulAdd(a.raw, b.raw, c.raw));
}
inline Lanes fused_minus_product(const Lanes& c, const Lanes& a, const Lanes& b) {
  return Lanes(hn::NegMulAdd(a.raw, b.raw, c.raw));
}
#endif
