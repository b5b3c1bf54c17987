// What a sum or product rounded away. Each is exact, given rounding to nearest and no underflow.

// Knuth's TwoSum: a + b - sum, exactly.
template <class Num>
Num sum_residual(const Num& a, const Num& b, const Num& sum) {
  const Num b_part = sum - a;
  return (a - (sum - b_part)) + (b - b_part);
}

// Veltkamp's split: the leading 26 bits. What remains fits in 26 bits too.
template <class Num>
Num leading_half(const Num& a) {
  const Num shifted = a * Num(0x1p27 + 1);
  return shifted + (a - shifted);
}

// a b - product, exactly. The two ways give the same number.
template <Fusing Num>
Num product_residual(const Num& a, const Num& b, const Num& product) {
  return fused_plus_product(-product, a, b);
}

// Dekker's product.
template <class Num>
Num product_residual(const Num& a, const Num& b, const Num& product) {
  const Num a_high = leading_half(a), a_low = a - a_high;
  const Num b_high = leading_half(b), b_low = b - b_high;
  return (((a_high * b_high - product) + a_high * b_low) + a_low * b_high) + a_low * b_low;
}
