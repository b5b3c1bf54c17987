// The kernels' number type on a SIMD target, and the floats on either side of it. A block is one
// full register of floats, which widens to two of doubles.

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::ScalableTag<float>;
using HalfTag = hn::Half<FloatTag>;
using DoubleTag = hn::Repartition<double, FloatTag>;
using Floats = hn::Vec<FloatTag>;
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

inline Floats negative(Floats a) { return hn::Neg(a); }

inline Floats canonical(Floats a) {
  const Floats nan = hn::Set(FloatTag(), std::bit_cast<float>(kCanonicalNanBits));
  return hn::IfThenElse(hn::Eq(a, a), a, nan);
}

inline Floats load(float scalar) { return hn::Set(FloatTag(), scalar); }
inline Floats load(const float* array) { return hn::LoadU(FloatTag(), array); }
inline Vec3<Floats> load(const Vec3f* array) {
  Vec3<Floats> v{};
  hn::LoadInterleaved3(FloatTag(), reinterpret_cast<const float*>(array), v.x, v.y, v.z);
  return v;
}

inline void store(Floats values, float* array) { hn::StoreU(values, FloatTag(), array); }
inline void store(const Vec3<Floats>& v, Vec3f* array) {
  hn::StoreInterleaved3(v.x, v.y, v.z, FloatTag(), reinterpret_cast<float*>(array));
}

inline Lanes widen_lower(Floats a) {
  return Lanes(hn::PromoteTo(DoubleTag(), hn::LowerHalf(HalfTag(), a)));
}
inline Lanes widen_upper(Floats a) {
  return Lanes(hn::PromoteTo(DoubleTag(), hn::UpperHalf(HalfTag(), a)));
}
inline Vec3<Lanes> widen_lower(const Vec3<Floats>& v) {
  return {widen_lower(v.x), widen_lower(v.y), widen_lower(v.z)};
}
inline Vec3<Lanes> widen_upper(const Vec3<Floats>& v) {
  return {widen_upper(v.x), widen_upper(v.y), widen_upper(v.z)};
}

inline Floats narrow(const Lanes& lower, const Lanes& upper) {
  return hn::Combine(FloatTag(), hn::DemoteTo(HalfTag(), upper.raw),
                     hn::DemoteTo(HalfTag(), lower.raw));
}
