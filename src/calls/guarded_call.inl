// Runs the estimate of a call on floats across axes, in lanes that round to nearest but may flush.
// No double in it is subnormal, so flushing can only touch an input as it is widened, or an end as
// it is narrowed. Those cases, and all that are in doubt, go to `Otherwise`.

// Doubled and less 1, a subnormal has an empty top byte, and a zero a full one. The least normal
// number counts too.
inline bool has_subnormal(auto... floats) {
  const hn::RebindToUnsigned<HalfTag> words;
  auto least = hn::Set(words, ~0U);
  for (const auto bits : {hn::BitCast(words, floats)...})
    least = hn::Min(least, hn::Add(hn::Add(bits, bits), hn::Set(words, ~0U)));
  return !hn::AllFalse(words, hn::Eq(hn::ShiftRight<24>(least), hn::Zero(words)));
}

// Whether a result is zero and one of its ends is not.
inline bool may_be_flushed(HalfFloats result, const Enclosure<Lanes>& ends) {
  const __m256d either = hn::Or(ends.one_end.raw, ends.other_end.raw).raw;
  return (_mm_movemask_ps(_mm_cmpeq_ps(result.raw, _mm_setzero_ps())) &
          _mm256_movemask_pd(_mm256_cmp_pd(either, _mm256_setzero_pd(), _CMP_NEQ_UQ))) != 0;
}

inline Lanes negative(const Lanes& a) { return -a; }

// A sum or product of two floats is the same if it is rounded to a double first, since that has
// more than twice the digits.
template <class F, std::size_t Count>
Enclosure<Lanes> first_ends(F form, const std::array<Lanes, Count>& inputs) {
  if constexpr (formula::is_one_instruction(F::kTape, /*fused=*/false)) {
    const Lanes value = native(form, inputs)[0];
    return {value, value};
  } else {
    return estimate(form, inputs)[0];
  }
}

// A result comes back in lanes, so that GCC only aligns the stack on this path.
template <auto Otherwise, class... Args>
TRUEVEC_OUT_OF_LINE auto run_otherwise(Args... args) noexcept {
  return in_lanes(Otherwise({args.lanes.raw}...));
}

template <class F, auto Otherwise, class... Args>
HalfFloats run_guarded(Args... args) {
  const Enclosure<Lanes> ends = first_ends(FormInLanes<F>(), inputs_of<F>(args...));
  const HalfFloats result = narrowed<float>(ends.one_end);
  if (!has_subnormal(args.lanes...) && !may_be_flushed(result, ends) &&
      hn::AllTrue(HalfTag(), ends_agree(result, narrowed<float>(ends.other_end)))) [[likely]]
    return result;
  return run_otherwise<Otherwise>(args...);
}

template <class F, auto Otherwise, class... Args>
TRUEVEC_OUT_OF_LINE formula::ResultOf<F> guarded_call(Args... args) noexcept {
  static_assert(kLimitOf<F> == formula::kNoLimit);
  if constexpr (F::kIsPredicate) {
    const auto [one, other] = estimate(F(), inputs_of<F>(held(args)...))[0];
    const auto holds = scalar::sign_if_certain({hn::GetLane(one.raw), hn::GetLane(other.raw)});
    return holds && !has_subnormal(held(args).lanes...) ? *holds : Otherwise(args...);
  } else {
    return released(
        Held<formula::ResultOf<F>, HalfFloats>{run_guarded<F, Otherwise>(held(args)...)});
  }
}
