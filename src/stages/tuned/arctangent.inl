// The last step of `angle` for floats. The arctangent of |a x b| over a . b is well conditioned at
// every angle: the 3.5u of the first and the 2u |a| |b| of the second move it by 5.5u sin(angle) at
// most. The proofs show that the angle is within 17.5u of itself, which its margin of 32u covers.

// atan(t) for |t| <= 27/64, within 0.5u before rounding and 2.5u after. From Sollya:
//   fpminimax(atan(x), [|3,5,...,21|], [|D...|], [2^-100; 27/64], relative, x)
template <class Num>
Num small_arctangent(const Num& t) {
  const Num square = t * t;
  Num sum(0x1.5299ccc56d806p-6);
  for (const double coefficient :
       {-0x1.6116ff0a21fc6p-5, 0x1.d0ef3bdc598bdp-5, -0x1.0fe2cdcd15b0ep-4, 0x1.3af83dc72d8a8p-4,
        -0x1.745b7b48d1d7ep-4, 0x1.c71c62c01cbb6p-4, -0x1.249248fc1b39ap-3, 0x1.999999992d6d5p-3,
        -0x1.5555555555233p-2}) {
    sum = sum * square + Num(coefficient);
  }
  return t + t * (square * sum);
}

// The angle of the point (x, y) for y >= 0, within 11u. NaN at the origin, and if x and y are both
// infinite or either is NaN.
template <class Num>
Num upper_arctangent(const Num& y, const Num& x) {
  constexpr double kPi = std::numbers::pi;
  constexpr double kTanEighthPi = 0.4142;  // Either side of it reduces to |t| <= 27/64.
  const Num run = abs(x);
  const Num shallow = run * Num(kTanEighthPi), steep = y * Num(kTanEighthPi);
  // Turn (run, y) back by 0, pi/2 or pi/4, whichever leaves it nearest to the x axis.
  const Num turn =
      select_less(y, shallow, Num(0), select_less(run, steep, Num(kPi / 2), Num(kPi / 4)));
  const Num turned_y = select_less(y, shallow, y, select_less(run, steep, -run, y - run));
  const Num turned_x = select_less(y, shallow, run, select_less(run, steep, y, y + run));
  const Num acute = turn + small_arctangent(turned_y / turned_x);
  return select_less(x, Num(0), Num(kPi) - acute, acute);
}
