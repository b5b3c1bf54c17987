// The stages on one SIMD target. Include stages/scalar.hpp first, outside its namespace.

#include "simd/lanes.inl"
#include "simd/registers.inl"

#include "stages/rounding_test.inl"
#include "stages/stages.inl"

// Spoils the lanes that the fast stages may not take.
void refuse_beyond(int limit, const auto& inputs, Enclosure<Lanes>& ends) {
  ends.one_end = Lanes(hn::Or(
      ends.one_end.raw, hn::VecFromMask(DoubleTag(), beyond_limit(inputs, limit))));  // A NaN.
}

template <class F, std::size_t Count, std::size_t Checked>
void refuse_immoderate(std::array<Enclosure<Lanes>, Count>& ends,
                       const std::array<Lanes, Checked>& inputs) {
  if constexpr (kLimitOf<F> != formula::kNoLimit) refuse_beyond(kLimitOf<F>, inputs, ends[0]);
}
