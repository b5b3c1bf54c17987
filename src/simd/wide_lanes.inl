// One vector in one AVX2 register: x, y, z, and z again.

// x and y travel as one 64-bit value, in the calling convention too.
inline HalfFloats in_lanes(const Vec3f& v) {
  double xy;
  std::memcpy(&xy, &v, sizeof xy);
  return {_mm_shuffle_ps(_mm_castpd_ps(_mm_set1_pd(xy)), _mm_set1_ps(v.z), 0x04)};
}
inline HalfFloats in_lanes(float scalar) { return hn::Set(HalfTag(), scalar); }

inline hn::Vec<DoubleTag> in_lanes(double scalar) { return hn::Set(DoubleTag(), scalar); }
inline hn::Vec<DoubleTag> in_lanes(const Vec3d& v) {
  const __m256d xy = _mm256_castpd128_pd256(_mm_loadu_pd(&v.x));
  return {_mm256_blend_pd(xy, _mm256_set1_pd(v.z), 0xc)};
}

inline Vec3f as_vector(HalfFloats lanes) {
  std::array<float, 4> floats;
  hn::StoreU(lanes, HalfTag(), floats.data());
  return {floats[0], floats[1], floats[2]};
}

inline Vec3d as_vector(hn::Vec<DoubleTag> lanes) {
  Vec3d v;
  _mm_storeu_pd(&v.x, _mm256_castpd256_pd128(lanes.raw));
  v.z = _mm_cvtsd_f64(_mm256_extractf128_pd(lanes.raw, 1));
  return v;
}
