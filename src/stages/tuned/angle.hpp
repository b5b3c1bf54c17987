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

#include "stages/tuned/arcsine.inl"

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
  if (!sign_if_certain(ends_of(x)).value_or(false)) return kUnknown;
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
