// The last step of `angle` for doubles.

inline constexpr double kLargestSine = 0x1.1p-5;

// start + offset + asin(sine), where the offset is at most 2^-52 of the start. `rest` is asin(t) -
// t by its series. Its error, with what t_low would add to it and that of the sums after it, is
// under 12u of itself; that of the other small terms is under 2^-100 of the angle.
template <class Num>
Pair<Num> turned_forward(const Num& start, const Num& offset, const Pair<Num>& sine) {
  const Num t = sine.high + sine.low, t_low = sum_residual(sine.high, sine.low, t), square = t * t;
  Num series(231.0 / 13312);
  for (const double coefficient : {63.0 / 2816, 35.0 / 1152, 5.0 / 112, 3.0 / 40, 1.0 / 6})
    series = series * square + Num(coefficient);
  const Num rest = t * square * series, high = start + t;
  const Num low = (sum_residual(start, t, high) + offset + t_low) + rest;
  const Num bound =
      (sine.bound + sine.bound) + (abs(rest) * Num(0x1.8p-50) + abs(high) * Num(0x1p-100));
  return {select_less(abs(t) + sine.bound, Num(kLargestSine), high, Num(kNotKnown)), low, bound};
}
