// The "was it exact" stage: binary64 arithmetic that also measures what each step rounded away.
// Every residual is error-free, given rounding to nearest and no underflow; on binary32 inputs no
// formula here comes near 2^-1022.

// `Bits` bounds the significant bits of `value`, so that products which must be exact cost nothing.
template <class Num, int Bits = 53>
struct Tracked {
  Num value;
  Num lost;  // The sum of all residuals' sizes: zero only if `value` is exact.
};

template <class Num>
Tracked<Num, 24> track(const Num& input) {
  return {input, Num(0)};
}

template <class Num>
Vec3<Tracked<Num, 24>> track(const Vec3<Num>& v) {
  return {track(v.x), track(v.y), track(v.z)};
}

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

// Only a number of 53 bits can have lost anything, and a compiler may not drop a sum with +0.
template <class Num, int A, int B>
Num lost_with(const Tracked<Num, A>& a, const Tracked<Num, B>& b, const Num& residual) {
  Num lost = abs(residual);
  if constexpr (A == 53) lost = a.lost + lost;
  if constexpr (B == 53) lost = b.lost + lost;
  return lost;
}

template <class Num, int A, int B>
Tracked<Num> operator+(const Tracked<Num, A>& a, const Tracked<Num, B>& b) {
  const Num sum = a.value + b.value;
  return {sum, lost_with(a, b, sum_residual(a.value, b.value, sum))};
}

template <class Num, int A, int B>
Tracked<Num> operator-(const Tracked<Num, A>& a, const Tracked<Num, B>& b) {
  return a + Tracked<Num, B>{-b.value, b.lost};
}

template <class Num, int A, int B>
auto operator*(const Tracked<Num, A>& a, const Tracked<Num, B>& b) {
  const Num product = a.value * b.value;
  if constexpr (A + B < 53) {
    return Tracked<Num, A + B>{product, Num(0)};
  } else {
    return Tracked<Num>{product, lost_with(a, b, product_residual(a.value, b.value, product))};
  }
}

template <class Num, int Bits>
Tracked<Num, Bits> absolute(const Tracked<Num, Bits>& a) {
  return {abs(a.value), a.lost};
}

template <class Num>
Tracked<Num> root(const Tracked<Num>& a) {
  const Tracked<Num> candidate{sqrt(a.value), a.lost};
  const Tracked<Num> square = candidate * candidate;
  return {candidate.value, square.lost + abs(square.value - a.value)};
}

// NaN if anything was lost, and if an infinity or NaN made the residuals meaningless.
template <class Num, int Bits>
Num value_if_exact(const Tracked<Num, Bits>& a) {
  constexpr double kBelowAnyResidual = std::numeric_limits<double>::min();
  constexpr double kNotKnown = std::numeric_limits<double>::quiet_NaN();
  return select_less(a.lost, Num(kBelowAnyResidual), a.value, Num(kNotKnown));
}

template <class Num, int Bits>
Enclosure<Num> enclose_if_exact(const Tracked<Num, Bits>& a) {
  const Num value = value_if_exact(a);
  return {value, value};
}

template <class Num, int Bits>
Vec3<Enclosure<Num>> enclose_if_exact(const Vec3<Tracked<Num, Bits>>& v) {
  return {enclose_if_exact(v.x), enclose_if_exact(v.y), enclose_if_exact(v.z)};
}
