// Some formulas start by subtracting or multiplying like components of two vectors. Packed arrays
// take that step first, wherever the numbers lie, and then give the stages its results, beside
// zeros to subtract or ones to multiply by. Those repeat the step at no cost, and change no value,
// since a product of floats is exact.

template <class F>
inline constexpr bool kSubtractsPairs = formula::starts_in_pairs(F::kTape, Op::kSubtract);

template <class F>
concept StartsInPairs =
    !F::kIsDouble && (kSubtractsPairs<F> || formula::starts_in_pairs(F::kTape, Op::kMultiply));

template <class F, class Num>
Num paired(const Num& a, const Num& b) {
  return kSubtractsPairs<F> ? a - b : a * b;
}

template <class F, class Num>
std::array<Num, 6> from_pairs(const std::array<Num, 3>& pairs) {
  const Num neutral(kSubtractsPairs<F> ? 0.0 : 1.0);
  return joined(pairs, std::array{neutral, neutral, neutral});
}
