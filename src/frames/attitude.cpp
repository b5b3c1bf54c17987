// P R B^T is (P R P^T) (P B^T): the converted quaternion, times that of a turn which only moves
// axes onto axes. Such a turn's quaternion is a vector of 0, 1 and -1 over its length.
#include "frames/attitude.hpp"

#include <algorithm>
#include <numbers>

#include "frames/geometry.hpp"
#include "frames/mapping_codes.hpp"

namespace truevec::frames {
namespace {

// The signs of the quaternion of a turn. The first of w, x, y, z that is not zero is positive.
constexpr Quaternion<int> quaternion_of(const Sources& turn) {
  const auto m = [&](std::size_t row, std::size_t column) {
    if (turn[row].index != column) return 0;
    return turn[row].negated ? -1 : 1;
  };
  // 4 w, 4 x, 4 y and 4 z times the quaternion.
  const int wx = m(2, 1) - m(1, 2), wy = m(0, 2) - m(2, 0), wz = m(1, 0) - m(0, 1);
  const int xy = m(0, 1) + m(1, 0), xz = m(0, 2) + m(2, 0), yz = m(1, 2) + m(2, 1);
  const std::array<Quaternion<int>, 4> multiples{{{wx, wy, wz, 1 + m(0, 0) + m(1, 1) + m(2, 2)},
                                                  {1 + m(0, 0) - m(1, 1) - m(2, 2), xy, xz, wx},
                                                  {xy, 1 - m(0, 0) + m(1, 1) - m(2, 2), yz, wy},
                                                  {xz, yz, 1 - m(0, 0) - m(1, 1) + m(2, 2), wz}}};
  // A mirror has no quaternion, and its row of the table is not used.
  const auto [x, y, z, w] =
      *std::find_if(multiples.begin(), multiples.end() - 1,
                    [](const Quaternion<int>& q) { return q != Quaternion<int>{}; });
  return {std::clamp(x, -1, 1), std::clamp(y, -1, 1), std::clamp(z, -1, 1), std::clamp(w, -1, 1)};
}

// The quaternion of P B^T.
Quaternion<int> turn_between(const Mapping& world, const Mapping& body) {
  static constexpr auto kQuaternions = table_by_code(quaternion_of);
  Sources inverse, turn;
  for (unsigned axis = 0; axis < 3; ++axis)
    inverse[body.sources[axis].index] = {axis, body.sources[axis].negated};
  for (unsigned axis = 0; axis < 3; ++axis) {
    const Source p = world.sources[axis];
    turn[axis] = {inverse[p.index].index, inverse[p.index].negated != p.negated};
  }
  return kQuaternions[code_of(turn)];
}

// Not multiplied out, so that a term which is not there cannot turn an infinity into NaN.
double term(double value, int sign) {
  if (sign == 0) return kNoOffset;
  return sign > 0 ? value : -value;
}

// For moderate terms, of which n are there.
template <class Out>
std::optional<Out> quick_sum_over_root(const std::array<double, 4>& terms, int n) {
  constexpr double kHalfRoot = std::numbers::sqrt2 / 2, kRestOfHalfRoot = -0x1.bdd3413b26456p-55;
  const auto [a, b, c, d] = terms;
  if constexpr (std::is_same_v<Out, float>) {
    return scalar::round_if_certain<float>(
        scalar::SumOverRoot::estimate(a, b, c, d, n == 2 ? kHalfRoot : 0.5));
  } else if (n == 2) {
    // The two terms are the pair that is not zero, or else the sums of the pairs are exact.
    const std::array<double, 2> both =
        a != 0 && b != 0 ? std::array{a, b} : std::array{a + b, c + d};
    const auto [one, other] = c != 0 && d != 0 ? std::array{c, d} : both;
    return scalar::round_if_certain<double>(
        scalar::RescaleToDouble::estimate(one, -other, kNoOffset, kHalfRoot, kRestOfHalfRoot));
  } else {
    const double half = scalar::HalfSum::value(a, b, c, d);
    return scalar::round_if_certain<double>({half, half});
  }
}

template <class Out>
Out sum_over_root(const std::array<double, 4>& terms, int n, bool moderate) {
  if (n == 1)
    return moved<Out>((terms[0] + terms[1]) + (terms[2] + terms[3]));  // There is one term.
  if (const auto result = moderate ? quick_sum_over_root<Out>(terms, n) : std::nullopt)
    return *result;
  return moved<Out>(exact::sum_over_root<Out>(terms, n));
}

}  // namespace

template <class Out>
Quaternion<Out> attitude(const Mapping& world, const Mapping& body, const Quaternion<double>& q) {
  if (world.mirrors != body.mirrors) {
    const auto nan = moved<Out>(std::numeric_limits<double>::quiet_NaN());
    return {nan, nan, nan, nan};
  }
  const Quaternion<double> p = plain::Convert<double, double>::quaternion(world, q);
  const bool moderate =
      is_moderate(p.x) && is_moderate(p.y) && is_moderate(p.z) && is_moderate(p.w);
  const Quaternion<int> t = turn_between(world, body);
  const int n = t.x * t.x + t.y * t.y + t.z * t.z + t.w * t.w;
  const auto combine = [&](int of_x, int of_y, int of_z, int of_w) {
    return sum_over_root<Out>({term(p.x, of_x), term(p.y, of_y), term(p.z, of_z), term(p.w, of_w)},
                              n, moderate);
  };
  return {combine(t.w, t.z, -t.y, t.x), combine(-t.z, t.w, t.x, t.y), combine(t.y, -t.x, t.w, t.z),
          combine(-t.x, -t.y, -t.z, t.w)};
}

template Quaternion<float> attitude(const Mapping&, const Mapping&, const Quaternion<double>&);
template Quaternion<double> attitude(const Mapping&, const Mapping&, const Quaternion<double>&);

}  // namespace truevec::frames
