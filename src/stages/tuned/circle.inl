// What the operations of spec/angles.md compute in balls. A `Real` is any type with exact sums and
// products: the library runs these on balls, and the proofs read them as formulas.

// Turns the point (x, y) back by an angle. Returns the sine of the angle that is left, and its x.
template <class Real>
std::array<Real, 2> turned_back(const Real& x, const Real& y, const Real& inverse_radius,
                                const Real& cosine, const Real& sine) {
  return {(y * cosine - x * sine) * inverse_radius, x * cosine + y * sine};
}

// Where the series stop, their tails are below 2^-33 for floats and 2^-68 for doubles.
template <class Float>
inline constexpr int kSeriesTerms = sizeof(Float) == sizeof(float) ? 6 : 10;

// Times this, every coefficient of both series is an integer that a double holds.
constexpr double series_scale(int terms) {
  return terms == 0 ? 1 : series_scale(terms - 1) * (2 * terms) * (2 * terms + 1);
}

// What the series start from. A share is how much of its first term the tail of one amounts to.
template <class Real>
struct HalfTurns {
  Real theta, count, count_times_leading_pi, rest_of_pi, sine_share, cosine_share;
};

// For an integer count of at most 2^29 in size, whose product with 24 bits of pi is exact.
template <class Num>
HalfTurns<PairBall<Num>> half_turns(const Num& theta, const Num& count) {
  const auto exactly = [](const Num& x) { return PairBall(Pair<Num>{x, Num(0), Num(0)}); };
  const PairBall rest_of_pi(
      Pair<Num>{Num(-0x1.777a5cf72cecep-24), Num(-0x1.9d747f23e32edp-78), Num(0x1p-131)});
  const PairBall zero_to_one(Pair<Num>{Num(0.5), Num(0), Num(0.5)});
  return {exactly(theta), exactly(count), exactly(count * Num(0x1.921fb6p+1)),
          rest_of_pi,     zero_to_one,    zero_to_one};
}

// The sine and cosine of theta / 2, times series_scale(terms), where theta is within 4 of count pi.
template <class Real>
std::array<Real, 2> of_half_angle(const HalfTurns<Real>& angle, int count_modulo_4, int terms) {
  const Real left = (angle.theta - angle.count_times_leading_pi) - angle.count * angle.rest_of_pi;
  const Real t = left * Real(0.5), square = t * t;
  Real sine = angle.sine_share, cosine = angle.cosine_share * Real(2.0 * terms + 1);
  double coefficient = 1;
  for (int power = 2 * terms - 1; power > 0; power -= 2) {
    coefficient *= (power + 1) * (power + 2);
    sine = Real(coefficient) - square * sine;
    cosine = Real(coefficient * power) - square * cosine;
  }
  sine = sine * t;
  for (int i = 0; i < count_modulo_4; ++i) sine = std::exchange(cosine, -sine);
  return {sine, cosine};
}
