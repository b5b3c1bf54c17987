// What a fast stage returns: two doubles with the exact result between them. A NaN end means "not
// known".

// The ends are in either order.
template <class Num>
struct Enclosure {
  Num one_end, other_end;
};

// A value's relative error is at most u = 2^-53 for each rounding. Four more cover those that form
// its ends, and the terms of higher order. The least margin, 32u, is the one that arrays have a
// quicker test for.
constexpr double margin_for(int roundings) {
  return std::bit_ceil(static_cast<unsigned>(std::max(roundings + 4, 32))) * 0x1p-53;
}
inline constexpr double kMargin = margin_for(0);

// For a value whose error is relative to itself. A zero is then exact, and keeps its sign.
template <class Num>
Enclosure<Num> enclose(const Num& value, double margin = kMargin) {
  return {value * Num(1 - margin), value * Num(1 + margin)};
}

// For a sum that may cancel, whose error is relative to its magnitude.
template <class Num>
Enclosure<Num> enclose(const Num& value, const Num& magnitude, double margin) {
  return {minus_product(value, magnitude, Num(margin)),
          plus_product(value, magnitude, Num(margin))};
}

// The factor's own error and the product's rounding come out of the margin. Scaling the ends, not
// the value, keeps an undecided sign undecided when the factor is zero or infinite.
template <class Num>
Enclosure<Num> operator*(const Enclosure<Num>& enclosure, const Num& factor) {
  return {enclosure.one_end * factor, enclosure.other_end * factor};
}

// a + b, but a zero b keeps the sign of a zero a.
template <class Num>
Num plus_keeping_zero(const Num& a, const Num& b) {
  return a - (Num(0) - b);
}

inline constexpr double kNotKnown = std::numeric_limits<double>::quiet_NaN();

// Only a zero is less than this in size, since no stage lets a number become subnormal.
inline constexpr double kAboveZero = std::numeric_limits<double>::min();

template <class Num>
Num unless_zero(const Num& size, const Num& value) {
  return select_less(size, Num(kAboveZero), size, value);
}
