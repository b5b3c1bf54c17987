// P R B^T is (P R P^T) (P B^T): the converted quaternion, times that of a turn which only moves
// axes onto axes. Such a turn's quaternion is a vector of 0, 1 and -1 over its length.
#include "frames/attitude.hpp"

#include <algorithm>
#include <numbers>

#include "frames/geometry.hpp"

namespace truevec::frames {
namespace {

// The signs of the quaternion of P B^T. The first of w, x, y, z that is not zero is positive.
Quaternion<int> turn_between(const Mapping& world, const Mapping& body) {
  const auto m = [&](std::size_t row, std::size_t column) {
    const Source p = world.sources[row], b = body.sources[column];
    if (p.index != b.index) return 0;
    return p.negated == b.negated ? 1 : -1;
  };
  // 4 w, 4 x, 4 y and 4 z times the quaternion.
  const int wx = m(2, 1) - m(1, 2), wy = m(0, 2) - m(2, 0), wz = m(1, 0) - m(0, 1);
  const int xy = m(0, 1) + m(1, 0), xz = m(0, 2) + m(2, 0), yz = m(1, 2) + m(2, 1);
  const std::array<Quaternion<int>, 4> multiples{{{wx, wy, wz, 1 + m(0, 0) + m(1, 1) + m(2, 2)},
                                                  {1 + m(0, 0) - m(1, 1) - m(2, 2), xy, xz, wx},
                                                  {xy, 1 - m(0, 0) + m(1, 1) - m(2, 2), yz, wy},
                                                  {xz, yz, 1 - m(0, 0) - m(1, 1) + m(2, 2), wz}}};
  const auto [x, y, z, w] =
      *std::find_if(multiples.begin(), multiples.end(),
                    [](const Quaternion<int>& q) { return q != Quaternion<int>{}; });
  return {std::clamp(x, -1, 1), std::clamp(y, -1, 1), std::clamp(z, -1, 1), std::clamp(w, -1, 1)};
}

// Not multiplied out, so that a term which is not there cannot turn an infinity into NaN.
double term(double value, int sign) {
  if (sign == 0) return kNoOffset;
  return sign > 0 ? value : -value;
}

template <class Out>
Out sum_over_root(const std::array<double, 4>& terms, int n) {
  const auto [a, b, c, d] = terms;
  if (n == 1) return moved<Out>((a + b) + (c + d));  // There is one term.
  if constexpr (std::is_same_v<Out, float>) {
    if (std::all_of(terms.begin(), terms.end(), is_moderate)) {
      const double inverse_root = n == 2 ? std::numbers::sqrt2 / 2 : 0.5;
      if (const auto result =
              if_certain<float>(scalar::SumOverRoot::estimate(a, b, c, d, inverse_root)))
        return *result;
    }
  }
  return moved<Out>(exact::sum_over_root<Out>(terms, n));
}

}  // namespace

template <class Out>
Quaternion<Out> attitude(const Mapping& world, const Mapping& body, const Quaternion<double>& q) {
  if (world.mirrors != body.mirrors) {
    const auto nan = moved<Out>(std::numeric_limits<double>::quiet_NaN());
    return {nan, nan, nan, nan};
  }
  const Quaternion<double> p = quaternion<double>(world, q);
  const Quaternion<int> t = turn_between(world, body);
  const int n = t.x * t.x + t.y * t.y + t.z * t.z + t.w * t.w;
  const auto combine = [&](int of_x, int of_y, int of_z, int of_w) {
    return sum_over_root<Out>({term(p.x, of_x), term(p.y, of_y), term(p.z, of_z), term(p.w, of_w)},
                              n);
  };
  return {combine(t.w, t.z, -t.y, t.x), combine(-t.z, t.w, t.x, t.y), combine(t.y, -t.x, t.w, t.z),
          combine(-t.x, -t.y, -t.z, t.w)};
}

template Quaternion<float> attitude(const Mapping&, const Mapping&, const Quaternion<double>&);
template Quaternion<double> attitude(const Mapping&, const Mapping&, const Quaternion<double>&);

}  // namespace truevec::frames
