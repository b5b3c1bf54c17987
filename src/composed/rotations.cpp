// The operations on quaternions that have cases. Each case is chosen exactly, and is one formula.
#include "composed/composed.hpp"
#include "stages/compact.hpp"

namespace truevec::composed {
namespace {

using scalar::numbers_of, scalar::rounded_once;

template <class Shape>
bool is_all_finite(const Shape& shape) {
  return std::ranges::all_of(numbers_of(shape), [](auto number) { return is_finite(number); });
}

// (a x e, 0) normalized, where e is the first axis on which a is least. The product is exact.
template <class Float>
Quaternion<Float> half_turn_across(const Vec3<Float>& a) {
  const auto sizes = scalar::each_of(numbers_of(a), [](Float x) { return scalar::abs(x); });
  std::array<Float, 3> axis{};
  axis[static_cast<std::size_t>(std::ranges::min_element(sizes) - sizes.begin())] = 1;
  const auto [x, y, z] = scalar::evaluate_out_of_line<formula::Form<formula::normalize, Float>>(
      scalar::evaluate_out_of_line<formula::Form<formula::cross, Float>>(
          scalar::joined(numbers_of(a), axis)));
  return {x, y, z, 0};
}

}  // namespace

// Two of the table's diagonal entries differ by twice a sum or difference of two of the matrix's.
template <class Float>
Quaternion<Float> matrix_to_quaternion(Matrix3<Float> m) noexcept {
  constexpr Float kNan = kCanonicalNan<Float>;
  if (!is_all_finite(m)) return {kNan, kNan, kNan, kNan};
  using V = Vec3<Float>;
  const Float xx = m.x.x, yy = m.y.y, zz = m.z.z;
  if (yy >= -zz && zz >= -xx && xx >= -yy) {
    return rounded_once<formula::unit_row>(V{m.y.z, m.z.x, m.x.y}, V{-m.z.y, -m.x.z, -m.y.x},
                                           V{xx, yy, zz});
  }
  const std::size_t i = xx >= yy && xx >= zz ? 0 : yy >= zz ? 1 : 2;
  const std::size_t j = (i + 1) % 3, k = (i + 2) % 3;
  const auto at = [entries = numbers_of(m)](std::size_t row, std::size_t column) {
    return entries[3 * column + row];
  };
  const Quaternion<Float> row = rounded_once<formula::unit_row>(V{at(j, i), at(k, i), at(k, j)},
                                                                V{at(i, j), at(i, k), -at(j, k)},
                                                                V{at(i, i), -at(j, j), -at(k, k)});
  std::array<Float, 3> u{};
  u[i] = row.w, u[j] = row.x, u[k] = row.y;
  return {u[0], u[1], u[2], row.z};
}

template <class Float>
Quaternion<Float> rotation_between(Vec3<Float> a, Vec3<Float> b) noexcept {
  const Quaternion<Float> q = rounded_once<formula::shortest_arc>(a, b);
  const auto has_direction = [](const Vec3<Float>& v) {
    return is_all_finite(v) && v != Vec3<Float>{};
  };
  return is_nan(q.w) && has_direction(a) && has_direction(b) ? half_turn_across(a) : q;
}

template <class Float>
Quaternion<Float> nlerp(Quaternion<Float> q, Quaternion<Float> r, Float t) noexcept {
  if (!rounded_once<formula::is_short_way>(q, r)) r = {-r.x, -r.y, -r.z, -r.w};
  return rounded_once<formula::blend>(q, r, t);
}

template Quaternion<float> matrix_to_quaternion(Matrix3<float>) noexcept;
template Quaternion<double> matrix_to_quaternion(Matrix3<double>) noexcept;
template Quaternion<float> rotation_between(Vec3f, Vec3f) noexcept;
template Quaternion<double> rotation_between(Vec3d, Vec3d) noexcept;
template Quaternion<float> nlerp(Quaternion<float>, Quaternion<float>, float) noexcept;
template Quaternion<double> nlerp(Quaternion<double>, Quaternion<double>, double) noexcept;

}  // namespace truevec::composed
