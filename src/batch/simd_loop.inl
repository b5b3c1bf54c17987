// Runs a kernel over arrays, a block at a time. A lane that stays uncertain goes to the scalar
// kernel, as do the last few elements.

template <class Values>
struct Rounded {
  Values values;
  FloatMask certain;
};

// The rounding test: both ends round to the same bits, and not to NaN.
inline Rounded<Floats> round_block(const Enclosure<Lanes>& lower, const Enclosure<Lanes>& upper) {
  const hn::RebindToUnsigned<FloatTag> bits;
  const Floats one = narrow(lower.one_end, upper.one_end);
  const Floats other = narrow(lower.other_end, upper.other_end);
  const auto same_bits = hn::Eq(hn::BitCast(bits, one), hn::BitCast(bits, other));
  return {one, hn::And(hn::RebindMask(FloatTag(), same_bits), hn::Eq(one, other))};
}

inline Rounded<Vec3<Floats>> round_block(const Vec3<Enclosure<Lanes>>& lower,
                                         const Vec3<Enclosure<Lanes>>& upper) {
  const Rounded<Floats> x = round_block(lower.x, upper.x);
  const Rounded<Floats> y = round_block(lower.y, upper.y);
  const Rounded<Floats> z = round_block(lower.z, upper.z);
  return {{x.values, y.values, z.values}, hn::And(hn::And(x.certain, y.certain), z.certain)};
}

template <class Kernel, class... Blocks>
auto estimate_block(const Blocks&... blocks) {
  return round_block(Kernel::estimate(widen_lower(blocks)...),
                     Kernel::estimate(widen_upper(blocks)...));
}

// Nothing reaches `out` until every lane is settled, since it may be an input.
template <class Kernel, class ScalarKernel, class Result, class... Args>
TRUEVEC_COLD_PATH void settle_block(Result* out, Args... args) {
  const auto rounded = estimate_block<SecondLook<Kernel>>(load(args)...);
  if (hn::AllTrue(FloatTag(), rounded.certain)) return store(rounded.values, out);

  std::array<Result, kBlock> results{};
  std::array<float, kBlock> certain{};
  store(rounded.values, results.data());
  store(hn::IfThenElseZero(rounded.certain, load(1.0f)), certain.data());
  for (std::size_t i = 0; i < kBlock; ++i) {
    if (certain[i] == 0) results[i] = ScalarKernel::settle(element(args, i)...);
  }
  std::copy(results.begin(), results.end(), out);
}

template <class Kernel, class ScalarKernel, class Result, class... Args>
void run_block(Result* out, Args... args) {
  if constexpr (OfKind<Kernel, Native>) {
    store(canonical(Kernel::native(load(args)...)), out);
  } else {
    const auto rounded = estimate_block<Kernel>(load(args)...);
    if (hn::AllTrue(FloatTag(), rounded.certain)) [[likely]] {
      store(rounded.values, out);
    } else {
      settle_block<Kernel, ScalarKernel>(out, args...);
    }
  }
}

template <class Kernel, class ScalarKernel, class Result, class... Args>
void run_blocks(std::size_t count, Result* out, Args... args) {
  std::size_t i = 0;
  for (; i + kBlock <= count; i += kBlock)
    run_block<Kernel, ScalarKernel>(out + i, advanced(args, i)...);
  for (; i < count; ++i) out[i] = scalar::run_stages<ScalarKernel>(element(args, i)...);
}

inline const float* flattened(const Vec3f* array) { return reinterpret_cast<const float*>(array); }
inline float flattened(float scalar) { return scalar; }

template <class Kernel, class ScalarKernel, class Result, class... Args>
TRUEVEC_FLATTEN void loop(std::size_t count, Result* out, Args... args) {
  if constexpr (OfKind<Kernel, Componentwise>) {
    // Which component a float is does not matter, so there is nothing to transpose.
    run_blocks<Kernel, ScalarKernel>(3 * count, reinterpret_cast<float*>(out), flattened(args)...);
  } else {
    run_blocks<Kernel, ScalarKernel>(count, out, args...);
  }
}
