// Sums and products of pairs that carry their error bounds along. They are for what a tape cannot
// hold: a long series, or a step on the results of other stages. Any operands will do, since each
// step allows for underflow, and gives up long before overflow.

template <class Num>
struct PairBall : Pair<Num> {
  explicit PairBall(const Pair<Num>& pair) : Pair<Num>(pair) {}
  explicit PairBall(double exact) : Pair<Num>{Num(exact), Num(0), Num(0)} {}

  [[nodiscard]] Num size() const { return (abs(this->high) + abs(this->low)) + this->bound; }
};

inline constexpr double kLargestBall = 0x1p400, kLeastBound = 0x1p-900;

// The step's own roundings lose at most 5u of `rounded`, and those of its ends 2u more. The factor
// covers the roundings of the bound itself.
template <class Num>
PairBall<Num> step_on_balls(const Num& sizes, const Num& high, const Num& low, const Num& handed_on,
                            const Num& rounded) {
  return PairBall<Num>(
      Pair<Num>{select_less(sizes, Num(kLargestBall), high, Num(kNotKnown)), low,
                (handed_on + rounded * Num(0x1p-50)) * Num(1 + 0x1p-40) + Num(kLeastBound)});
}

template <class Num>
PairBall<Num> operator-(const PairBall<Num>& a) {
  return PairBall<Num>(Pair<Num>{-a.high, -a.low, a.bound});
}

template <class Num>
PairBall<Num> operator+(const PairBall<Num>& a, const PairBall<Num>& b) {
  const Num high = a.high + b.high, residual = sum_residual(a.high, b.high, high),
            lows = a.low + b.low;
  return step_on_balls(a.size() + b.size(), high, residual + lows, a.bound + b.bound,
                       abs(residual) + abs(lows));
}

template <class Num>
PairBall<Num> operator-(const PairBall<Num>& a, const PairBall<Num>& b) {
  return a + -b;
}

template <class Num>
PairBall<Num> operator*(const PairBall<Num>& a, const PairBall<Num>& b) {
  const Num high = a.high * b.high, one = a.high * b.low, other = a.low * (b.high + b.low);
  return step_on_balls(
      a.size() + b.size(), high, product_residual(a.high, b.high, high) + (one + other),
      a.size() * b.bound + b.size() * a.bound, (abs(one) + abs(other)) + abs(high) * Num(0x1p-53));
}

// The ends of a pair enclose the double nearest to its value. These enclose the value itself, as
// rounding to a float needs.
template <class Num>
Enclosure<Num> moved_apart(const Enclosure<Num>& ends) {
  const auto gap = [](const Num& end) { return abs(end) * Num(0x1p-51) + Num(kLeastBound); };
  return {ends.one_end - gap(ends.one_end), ends.other_end + gap(ends.other_end)};
}
