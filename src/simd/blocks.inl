// Moves blocks between arrays and registers. Floats are widened straight from memory, which needs
// no shuffle, and are transposed afterwards, where most of the shuffles are blends.

template <class Float>
Lanes load_lanes(const Float* numbers) {
  return widened(hn::LoadU(hn::Rebind<Float, DoubleTag>(), numbers));
}

// As many packed vectors as a Lanes holds numbers, in the order of memory.
template <class Float>
std::array<Lanes, 3> load_in_order(const Float* numbers) {
  return {load_lanes(numbers), load_lanes(numbers + kBlock<double>),
          load_lanes(numbers + 2 * kBlock<double>)};
}

#if TRUEVEC_LANES == 8
// The lanes whose number is `First`, modulo 3.
template <std::size_t First>
inline constexpr __mmask8 kEveryThird = (0x49 << First % 3) & 0xff;

// For a permutation of a register of Floats: the source of each lane.
template <class Float>
__m512i indices(auto source) {
  const auto all = array_of<kBlock<Float>>(
      [&](auto i) { return static_cast<decltype(bits_of(Float()))>(source(int{i})); });
  return _mm512_loadu_si512(all.data());
}
#endif

// Their x, y and z.
inline std::array<Lanes, 3> transposed(const std::array<Lanes, 3>& in_order) {
  const auto a = in_order[0].raw, b = in_order[1].raw, c = in_order[2].raw;
#if TRUEVEC_LANES == 8
  // No two registers have the same axis in one lane, so blends can gather it.
  return array_of<3>([&](auto axis) {
    const __m512d mixed = _mm512_mask_blend_pd(
        kEveryThird<axis + 2>, _mm512_mask_blend_pd(kEveryThird<axis + 1>, a.raw, b.raw), c.raw);
    return Lanes(
        {_mm512_permutexvar_pd(indices<double>([=](int i) { return 3 * i + int{axis}; }), mixed)});
  });
#else
  const DoubleTag tag;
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
#endif
}

template <class Float>
std::array<Lanes, 3> load_vectors(const Float* numbers) {
#if TRUEVEC_LANES == 8
  if constexpr (std::is_same_v<Float, float>) {  // Two registers hold them all, before widening.
    const __m512 most = _mm512_loadu_ps(numbers),
                 rest = _mm512_castps256_ps512(_mm256_loadu_ps(numbers + 16));
    return array_of<3>([&](auto axis) {
      const __m512i from = indices<float>([=](int i) { return 3 * (i % 8) + int{axis}; });
      return widened(HalfFloats{_mm512_castps512_ps256(_mm512_permutex2var_ps(most, from, rest))});
    });
  }
#endif
  return transposed(load_in_order(numbers));
}

template <class Vector, class Float>
void store_vectors(const std::array<Vector, 3>& v, Float* numbers) {
  const TagOf<Float> tag;
#if TRUEVEC_LANES == 8
  array_of<3>([&](auto third) {
    constexpr int kCount = kBlock<Float>, kStart = kCount * third;
    const __m512i from_xy =
        indices<Float>([](int i) { return (kStart + i) / 3 + (kStart + i) % 3 * kCount; });
    const __m512i from_z =
        indices<Float>([](int i) { return (kStart + i) % 3 == 2 ? (kStart + i) / 3 + kCount : i; });
    if constexpr (std::is_same_v<Float, float>) {
      const __m512 xy = _mm512_permutex2var_ps(v[0].raw, from_xy, v[1].raw);
      hn::StoreU(Vector{_mm512_permutex2var_ps(xy, from_z, v[2].raw)}, tag, numbers + kStart);
    } else {
      const __m512d xy = _mm512_permutex2var_pd(v[0].raw, from_xy, v[1].raw);
      hn::StoreU(Vector{_mm512_permutex2var_pd(xy, from_z, v[2].raw)}, tag, numbers + kStart);
    }
    return 0;
  });
#elif HWY_TARGET == HWY_AVX2  // Fewer shuffles than StoreInterleaved3.
  std::array<Vector, 3> halves;  // Each has the start of the block in its lower half.
  if constexpr (std::is_same_v<Float, float>) {
    const __m256 xxyy = _mm256_shuffle_ps(v[0].raw, v[1].raw, 0x88),
                 yyzz = _mm256_shuffle_ps(v[1].raw, v[2].raw, 0xdd),
                 zzxx = _mm256_shuffle_ps(v[2].raw, v[0].raw, 0xd8);
    halves = {Vector{_mm256_shuffle_ps(xxyy, zzxx, 0x88)},
              Vector{_mm256_shuffle_ps(yyzz, xxyy, 0xd8)},
              Vector{_mm256_shuffle_ps(zzxx, yyzz, 0xdd)}};
  } else {
    halves = {hn::InterleaveLower(tag, v[0], v[1]), hn::OddEven(v[0], v[2]),
              hn::InterleaveUpper(tag, v[1], v[2])};
  }
  hn::StoreU(hn::ConcatLowerLower(tag, halves[1], halves[0]), tag, numbers);
  hn::StoreU(hn::ConcatUpperLower(tag, halves[0], halves[2]), tag, numbers + kBlock<Float>);
  hn::StoreU(hn::ConcatUpperUpper(tag, halves[2], halves[1]), tag, numbers + 2 * kBlock<Float>);
#else
  hn::StoreInterleaved3(v[0], v[1], v[2], tag, numbers);
#endif
}
