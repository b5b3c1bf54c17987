// The fast stages of `angle` for doubles. The point (a . b, |a x b|) is turned back by a nearby
// angle from a table. The sine of what is left is so small that plain doubles can hold all of its
// arcsine but the first term.
#pragma once

#include "stages/scalar.hpp"
#include "stages/tuned/turns.hpp"

namespace truevec {

// The sine of the turned point's angle, and that point's x.
constexpr std::array<formula::Symbol, 2> after_turn(formula::Vector a, formula::Vector b,
                                                    formula::Symbol cosine, formula::Symbol sine) {
  const formula::Symbol y = length(cross(a, b)), x = dot(a, b);
  const formula::Symbol size = sqrt(dot(a, a) * dot(b, b) * (cosine * cosine + sine * sine));
  return {(y * cosine - x * sine) / size, x * cosine + y * sine};
}

using AngleInDoubles = formula::Form<formula::angle, double>;
using AfterTurn = formula::Form<after_turn, double>;

template <>
inline constexpr int kLimitOf<AngleInDoubles> = AfterTurn::kLimit;

}  // namespace truevec

namespace truevec::scalar {

inline constexpr double kLargestSine = 0x1.1p-5;

// start + offset + asin(sine), where the offset is at most 2^-52 of the start. `rest` is asin(t) -
// t by its series. Its error, with that of the sums after it, is under 12u of itself; that of the
// other small terms is under 2^-100 of the angle.
template <class Num>
Pair<Num> turned_forward(const Num& start, const Num& offset, const Pair<Num>& sine) {
  const Num t = sine.high + sine.low, t_low = sum_residual(sine.high, sine.low, t), square = t * t;
  Num series(231.0 / 13312);
  for (const double coefficient : {63.0 / 2816, 35.0 / 1152, 5.0 / 112, 3.0 / 40, 1.0 / 6})
    series = series * square + Num(coefficient);
  const Num rest = t * square * series, high = start + t;
  const Num low =
      (sum_residual(start, t, high) + offset + (t_low + t_low * square * Num(0.5))) + rest;
  const Num bound =
      (sine.bound + sine.bound) + (abs(rest) * Num(0x1.8p-50) + abs(high) * Num(0x1p-100));
  return {select_less(abs(t) + sine.bound, Num(kLargestSine), high, Num(kNotKnown)), low, bound};
}

// The angle in plain doubles only picks the turn, so it need not be right.
template <class Stage>
std::array<Enclosure<double>, 1> enclose_angle(const std::array<double, 6>& inputs, Stage stage) {
  constexpr std::array<Enclosure<double>, 1> kUnknown{{{kNotKnown, kNotKnown}}};
  const double nearest =
      approximate(formula::Form<formula::angle, float>(), inputs)[0] / kTurnStep + 0.5;
  if (!(nearest < kTurns.size())) return kUnknown;
  const auto index = static_cast<std::size_t>(nearest);
  const Turn& turn = kTurns[index];
  const auto [sine, x] = stage(joined(inputs, std::array{turn.cosine, turn.sine}));
  if (sign_if_certain(ends_of(x)) != true) return kUnknown;
  return {ends_of(turned_forward(static_cast<double>(index) * kTurnStep, turn.offset, sine))};
}

inline auto estimate(AngleInDoubles /*form*/, const std::array<double, 6>& inputs) {
  return enclose_angle(inputs, [](const auto& all) { return bounded_pairs<AfterTurn>(all); });
}

// For vectors that are nearly parallel or opposite, whose cross product cancels.
inline auto recheck(AngleInDoubles /*form*/, const std::array<double, 6>& inputs) {
  return enclose_angle(inputs, [](const auto& all) { return measured_pairs<AfterTurn>(all); });
}

}  // namespace truevec::scalar
