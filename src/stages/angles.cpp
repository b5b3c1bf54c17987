// Both formats run in pairs of doubles.
#include "stages/angles.hpp"

#include "formula/angles.hpp"
#include "stages/evaluate.hpp"

namespace truevec::scalar {

#include "stages/tuned/pair_balls.inl"

#include "stages/tuned/circle.inl"

namespace {

template <class Float>
std::optional<Float> round_pair_if_certain(const Pair<double>& pair) {
  return round_if_certain<Float>(std::is_same_v<Float, double> ? ends_of(pair)
                                                               : moved_apart(ends_of(pair)));
}

// The angle of a point with y > 0, as `angle` finds it. The guess only picks the turn.
TRUEVEC_OUT_OF_LINE Pair<double> upper_angle(const PairBall<double>& x, const PairBall<double>& y,
                                             const PairBall<double>& inverse_radius) {
  constexpr Pair<double> kUnknown{kNotKnown, kNotKnown, kNotKnown};
  const double nearest = upper_arctangent(abs(y.high + y.low), x.high + x.low) / kTurnStep + 0.5;
  if (!(nearest < kTurns.size())) return kUnknown;
  const auto index = static_cast<std::size_t>(nearest);
  const Turn& turn = kTurns[index];
  const auto [cosine, sine] = bounded_pairs<formula::Form<formula::on_unit_circle, double>>(
      std::array{turn.cosine, turn.sine});
  const auto [left, along] = turned_back(x, y, inverse_radius, PairBall(cosine), PairBall(sine));
  if (!sign_if_certain(ends_of(along)).value_or(false)) return kUnknown;
  return turned_forward(static_cast<double>(index) * kTurnStep, turn.offset, left);
}

// `point` has x, y and the inverse radius.
template <class Float>
TRUEVEC_NO_INLINE std::optional<Float> angle_if_certain(const std::array<Pair<double>, 3>& point) {
  const PairBall x(point[0]), y(point[1]), inverse_radius(point[2]);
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

template <class F>
TRUEVEC_OUT_OF_LINE auto estimate_point(const typename F::Inputs& inputs) {
  return bounded_pairs<F>(inputs);
}

// The recheck is for a point that is on an axis, or whose sums cancel.
template <auto Point, class Float, std::size_t Count>
std::optional<Float> angle_if_certain(const std::array<Float, Count>& inputs) {
  using F = formula::CompactForm<Point, double>;
  const std::array<double, Count> numbers = widened(inputs);
  if (!is_moderate<F>(numbers)) return std::nullopt;
  const std::optional<Float> angle = angle_if_certain<Float>(estimate_point<F>(numbers));
  return angle ? angle : angle_if_certain<Float>(measured_pairs<F>(numbers));
}

// It keeps the count of half turns below 2^29.
constexpr double kLargestQuickAngle = 0x1p30;

TRUEVEC_OUT_OF_LINE std::array<Pair<double>, 4> estimate_rotation(
    const std::array<double, 4>& axis_and_scale, double theta, int terms) {
  const auto count = static_cast<int>(theta * std::numbers::inv_pi + (theta < 0 ? -0.5 : 0.5));
  const auto [sine, cosine] = of_half_angle(half_turns<double>(theta, count), count & 3, terms);
  const auto factors = bounded_pairs<formula::Form<formula::axis_factors, double>>(axis_and_scale);
  std::array<Pair<double>, 4> rotation;
  // The output of a zero in the axis needs only the sign of the sine, which it gets in its place.
  for (std::size_t i = 0; i < rotation.size(); ++i)
    rotation[i] = axis_and_scale[i] == 0 ? sine : PairBall(factors[i]) * (i < 3 ? sine : cosine);
  return rotation;
}

}  // namespace

template <class Float>
std::optional<Float> signed_angle_if_certain(const std::array<Float, 9>& inputs) {
  return angle_if_certain<formula::signed_angle_point>(inputs);
}

template <class Float>
std::optional<Float> quaternion_angle_if_certain(const std::array<Float, 8>& inputs) {
  return angle_if_certain<formula::quaternion_angle_point>(inputs);
}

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

template std::optional<float> signed_angle_if_certain(const std::array<float, 9>&);
template std::optional<double> signed_angle_if_certain(const std::array<double, 9>&);
template std::optional<float> quaternion_angle_if_certain(const std::array<float, 8>&);
template std::optional<double> quaternion_angle_if_certain(const std::array<double, 8>&);
template std::optional<std::array<float, 4>> rotation_if_certain(const std::array<float, 3>&,
                                                                 float);
template std::optional<std::array<double, 4>> rotation_if_certain(const std::array<double, 3>&,
                                                                  double);

}  // namespace truevec::scalar
