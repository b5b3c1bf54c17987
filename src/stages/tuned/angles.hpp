// The fast stages of the operations of spec/angles.md. Both formats run in pairs of doubles.
#pragma once

#include "formula/angles.hpp"
#include "stages/evaluate.hpp"

namespace truevec::scalar {

#include "stages/tuned/balls.inl"

#include "stages/tuned/circle.inl"

template <class Float>
std::optional<Float> round_pair_if_certain(const Pair<double>& pair) {
  return round_if_certain<Float>(std::is_same_v<Float, double> ? ends_of(pair)
                                                               : moved_apart(ends_of(pair)));
}

// The angle of a point with y > 0, as `angle` finds it. The guess only picks the turn.
TRUEVEC_OUT_OF_LINE inline Pair<double> upper_angle(const Ball<double>& x, const Ball<double>& y,
                                                    const Ball<double>& inverse_radius) {
  constexpr Pair<double> kUnknown{kNotKnown, kNotKnown, kNotKnown};
  const double nearest = upper_arctangent(abs(y.high + y.low), x.high + x.low) / kTurnStep + 0.5;
  if (!(nearest < kTurns.size())) return kUnknown;
  const auto index = static_cast<std::size_t>(nearest);
  const Turn& turn = kTurns[index];
  const auto [cosine, sine] = bounded_pairs<formula::Form<formula::on_unit_circle, double>>(
      std::array{turn.cosine, turn.sine});
  const auto [left, along] = turned_back(x, y, inverse_radius, Ball(cosine), Ball(sine));
  if (!sign_if_certain(ends_of(along)).value_or(false)) return kUnknown;
  return turned_forward(static_cast<double>(index) * kTurnStep, turn.offset, left);
}

// `point` has x, y and the inverse radius.
template <class Float>
std::optional<Float> angle_if_certain(const std::array<Pair<double>, 3>& point) {
  const Ball x(point[0]), y(point[1]), inverse_radius(point[2]);
  const std::optional<int> side = signum_if_certain(ends_of(y));
  if (!side) return std::nullopt;
  if (*side == 0) {
    const int along = signum_if_certain(ends_of(x)).value_or(0);
    if (along == 0) return std::nullopt;
    return along > 0 ? 0 : std::numbers::pi_v<Float>;
  }
  const auto size =
      round_pair_if_certain<Float>(upper_angle(x, *side > 0 ? y : -y, inverse_radius));
  return size && *side < 0 ? -*size : size;
}

template <auto Point, std::size_t Count>
TRUEVEC_OUT_OF_LINE auto estimate_point(const std::array<double, Count>& inputs) {
  return bounded_pairs<formula::Form<Point, double>>(inputs);
}

// The recheck is for a point that is on an axis, or whose sums cancel.
template <auto Point, class Float, std::size_t Count>
std::optional<Float> angle_if_certain(const std::array<Float, Count>& inputs) {
  using F = formula::CompactForm<Point, double>;
  const std::array<double, Count> numbers = widened(inputs);
  if (!is_moderate<F>(numbers)) return std::nullopt;
  const std::optional<Float> angle = angle_if_certain<Float>(estimate_point<Point>(numbers));
  return angle ? angle : angle_if_certain<Float>(measured_pairs<F>(numbers));
}

// It keeps the count of half turns below 2^29.
inline constexpr double kLargestQuickAngle = 0x1p30;

TRUEVEC_OUT_OF_LINE inline std::array<Pair<double>, 4> estimate_rotation(
    const std::array<double, 4>& axis_and_scale, double theta, int terms) {
  using Real = Ball<double>;
  const auto count = static_cast<int>(theta * std::numbers::inv_pi + (theta < 0 ? -0.5 : 0.5));
  const auto [sine, cosine] = of_half_angle<Real>(
      {Real(theta), Real(count), Real(count * kLeadingPi), Real(kRestOfPi), count & 3}, terms,
      Real(kShare), Real(kShare));
  const auto factors = bounded_pairs<formula::Form<formula::axis_factors, double>>(axis_and_scale);
  std::array<Pair<double>, 4> rotation;
  // The output of a zero in the axis needs only the sign of the sine, which it gets in its place.
  for (std::size_t i = 0; i < rotation.size(); ++i)
    rotation[i] = axis_and_scale[i] == 0 ? sine : Real(factors[i]) * (i < 3 ? sine : cosine);
  return rotation;
}

// For a theta that is not zero.
template <class Float>
std::optional<std::array<Float, 4>> rotation_if_certain(const std::array<Float, 3>& n,
                                                        Float theta) {
  constexpr double kScale = series_scale(kSeriesTerms<Float>);
  const std::array<double, 4> inputs{n[0], n[1], n[2], kScale};
  if (!(abs(theta) < kLargestQuickAngle) || n == std::array<Float, 3>{} ||
      !is_moderate<formula::Form<formula::axis_factors, double>>(inputs))
    return std::nullopt;
  const std::array<Pair<double>, 4> pairs = estimate_rotation(inputs, theta, kSeriesTerms<Float>);
  std::array<Float, 4> rotation;
  for (std::size_t i = 0; i < rotation.size(); ++i) {
    const std::optional<Float> number = inputs[i] == 0
                                            ? round_if_certain<Float>(ends_of(pairs[i]) * inputs[i])
                                            : round_pair_if_certain<Float>(pairs[i]);
    if (!number) return std::nullopt;
    rotation[i] = *number;
  }
  return rotation;
}

}  // namespace truevec::scalar
