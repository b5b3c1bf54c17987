// Moves blocks between arrays and registers. Half a block is widened straight from memory, which
// needs no shuffle, and is transposed afterwards, where most of the shuffles are blends.

inline constexpr std::size_t kHalf = kBlock / 2;

inline Floats load(float scalar, std::size_t /*index*/) { return hn::Set(FloatTag(), scalar); }
inline Floats load(Numbers<const float> array, std::size_t index) {
  return hn::LoadU(FloatTag(), array.first + index);
}

inline hn::Vec<DoubleTag> promoted(const float* floats) {
  return hn::PromoteTo(DoubleTag(), hn::LoadU(HalfTag(), floats));
}

inline Lanes widen(float scalar, std::size_t /*index*/) { return Lanes(double{scalar}); }
inline Lanes widen(Numbers<const float> array, std::size_t index) {
  return Lanes(promoted(array.first + index));
}
inline Vec3<Lanes> widen(const Separated<const float>& arrays, std::size_t index) {
  return {widen(arrays.x, index), widen(arrays.y, index), widen(arrays.z, index)};
}

// Half a block of packed vectors, in the order of memory.
using Interleaved = std::array<Lanes, 3>;

inline Interleaved widen_in_order(Packed<const float> array, std::size_t index) {
  const float* const floats = array.first + 3 * index;
  return {Lanes(promoted(floats)), Lanes(promoted(floats + kHalf)),
          Lanes(promoted(floats + 2 * kHalf))};
}

inline Vec3<Lanes> transposed(const Interleaved& interleaved) {
  const DoubleTag tag;
  const auto a = interleaved[0].raw, b = interleaved[1].raw, c = interleaved[2].raw;
#if TRUEVEC_LANES == 4
  // From x0 y0 z0 x1 | y1 z1 x2 y2 | z2 x3 y3 z3 to two vectors in each half of the registers.
  const auto xy = hn::ConcatUpperLower(tag, b, a);
  const auto zx = hn::ConcatLowerUpper(tag, c, a);
  const auto yz = hn::ConcatUpperLower(tag, c, b);
#else
  const auto xy = a, zx = b, yz = c;
#endif
  return {Lanes(hn::OddEven(zx, xy)),
          Lanes(hn::CombineShiftRightBytes<sizeof(double)>(tag, yz, xy)),
          Lanes(hn::OddEven(yz, zx))};
}

inline Vec3<Lanes> widen(Packed<const float> array, std::size_t index) {
  return transposed(widen_in_order(array, index));
}

inline void store(Floats values, Numbers<float> array, std::size_t index) {
  hn::StoreU(values, FloatTag(), array.first + index);
}
inline void store(const Vec3<Floats>& v, const Separated<float>& arrays, std::size_t index) {
  store(v.x, arrays.x, index), store(v.y, arrays.y, index), store(v.z, arrays.z, index);
}
inline void store(const Vec3<Floats>& v, Packed<float> array, std::size_t index) {
  float* const floats = array.first + 3 * index;
#if HWY_TARGET == HWY_AVX2  // Fewer shuffles than StoreInterleaved3.
  const __m256 xxyy = _mm256_shuffle_ps(v.x.raw, v.y.raw, 0x88),
               yyzz = _mm256_shuffle_ps(v.y.raw, v.z.raw, 0xdd),
               zzxx = _mm256_shuffle_ps(v.z.raw, v.x.raw, 0xd8);
  const Floats xyzx{_mm256_shuffle_ps(xxyy, zzxx, 0x88)}, yzxy{_mm256_shuffle_ps(yyzz, xxyy, 0xd8)},
      zxyz{_mm256_shuffle_ps(zzxx, yyzz, 0xdd)};
  const FloatTag tag;
  hn::StoreU(hn::ConcatLowerLower(tag, yzxy, xyzx), tag, floats);
  hn::StoreU(hn::ConcatUpperLower(tag, xyzx, zxyz), tag, floats + kBlock);
  hn::StoreU(hn::ConcatUpperUpper(tag, zxyz, yzxy), tag, floats + 2 * kBlock);
#else
  hn::StoreInterleaved3(v.x, v.y, v.z, FloatTag(), floats);
#endif
}
