// What the operations of spec/angles.md compute in balls. A `Real` is any type with exact sums and
// products: the library runs these on balls, and the proofs read them as formulas.

// Turns the point (x, y) back by an angle. Returns the sine of the angle that is left, and its x.
template <class Real>
std::array<Real, 2> turned_back(const Real& x, const Real& y, const Real& inverse_radius,
                                const Real& cosine, const Real& sine) {
  return {(y * cosine - x * sine) * inverse_radius, x * cosine + y * sine};
}

// This has 24 bits, so its product with a count of half turns up to 2^29 is exact.
inline constexpr double kLeadingPi = 0x1.921fb6p+1;
inline constexpr Pair<double> kRestOfPi{-0x1.777a5cf72cecep-24, -0x1.9d747f23e32edp-78, 0x1p-131};

// From 0 to 1: the share of the next term that the tail of an alternating series amounts to.
inline constexpr Pair<double> kShare{0.5, 0, 0.5};

// Where the series stop, their tails are below 2^-33 for floats and 2^-68 for doubles.
template <class Float>
inline constexpr int kSeriesTerms = sizeof(Float) == sizeof(float) ? 6 : 10;

// Times this, every coefficient of both series is an integer that a double holds.
constexpr double series_scale(int terms) {
  return terms == 0 ? 1 : series_scale(terms - 1) * (2 * terms) * (2 * terms + 1);
}

// An angle theta, with the parts of the multiple k pi that is near it.
template <class Real>
struct HalfTurns {
  Real theta, count, leading, rest_of_pi;
  int count_modulo_4;
};

// The sine and cosine of theta / 2, times series_scale(terms).
template <class Real>
std::array<Real, 2> of_half_angle(const HalfTurns<Real>& angle, int terms, const Real& sine_share,
                                  const Real& cosine_share) {
  const Real t = ((angle.theta - angle.leading) - angle.count * angle.rest_of_pi) * Real(0.5);
  const Real square = t * t;
  Real sine = sine_share, cosine = cosine_share * Real(2.0 * terms + 1);
  double coefficient = 1;
  for (int power = 2 * terms - 1; power > 0; power -= 2) {
    coefficient *= (power + 1) * (power + 2);
    sine = Real(coefficient) - square * sine;
    cosine = Real(coefficient * power) - square * cosine;
  }
  sine = sine * t;
  for (int i = 0; i < angle.count_modulo_4; ++i) sine = std::exchange(cosine, -sine);
  return {sine, cosine};
}
