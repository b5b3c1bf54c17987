// Libraries that are exact, but for one test against an epsilon.
#pragma once

#include <cmath>
#include <functional>
#include <numeric>
#include <optional>
#include <string>
#include <vector>

#include "conformance/generate/arguments.hpp"

namespace truevec::test::shortcuts {

using conformance::Argument;
using conformance::Arguments;
using conformance::Numbers;

// What a shortcut may change: the arguments, and then a factor on the exact result or all of it.
struct Call {
  [[nodiscard]] bool is_near(double a, double b) const { return std::abs(a - b) < epsilon; }
  Numbers& operator[](std::size_t position) { return arguments[position].numbers; }
  double& scalar() { return arguments.back().numbers[0]; }

  Arguments arguments;
  double epsilon;
  double factor = 1;
  std::optional<Numbers> result{};
};

using Rule = std::function<void(Call&)>;

struct Shortcut {
  // Empty if the shortcut is not taken.
  [[nodiscard]] std::optional<conformance::Values> answer(const conformance::Request& request,
                                                          double epsilon) const {
    const conformance::Operation& operation = *request.operation;
    Call call{arguments_of(request), epsilon};
    rule(call);
    const conformance::Request changed = request_of(operation, call.arguments);
    if (changed.arguments == request.arguments && call.factor == 1 && !call.result)
      return std::nullopt;
    conformance::Values values = operation.single_form(changed);
    for (std::size_t i = 0; i < values.size() && !operation.is_discrete(); ++i) {
      values[i] = nearest_value(
          call.result ? call.result->at(i) : values[i].to_double() * call.factor, values[i].format);
    }
    return values;
  }

  std::string what;
  std::string operations;  // With spaces between them.
  Rule rule;
};

inline double inner(const Numbers& a, const Numbers& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}
inline double square(const Numbers& a) { return inner(a, a); }
inline double cosine(const Numbers& a, const Numbers& b) {
  return inner(a, b) / std::sqrt(square(a) * square(b));
}
inline Numbers mixed(double x, Numbers a, double y, const Numbers& b) {
  for (std::size_t i = 0; i < a.size(); ++i) a[i] = x * a[i] + y * b[i];
  return a;
}
inline double volume(Vec3d a, Vec3d b, Vec3d c) {
  return conformance::plain_dot(a, conformance::plain_cross(b, c));
}
inline double determinant(const Argument& m) {
  return volume(m.column(0), m.column(1), m.column(2));
}

inline Rule snap_scalar(double value) {
  return [=](Call& call) {
    if (call.is_near(call.scalar(), value)) call.scalar() = value;
  };
}

inline Rule drop_short(std::size_t position) {
  return [=](Call& call) {
    if (call.is_near(std::sqrt(square(call[position])), 0)) std::ranges::fill(call[position], 0);
  };
}

// It leaves out a division by this power of the length, on one side of 1 alone.
inline Rule take_for_unit(std::size_t position, double power, double side) {
  return [=](Call& call) {
    const double size = square(call[position]);
    if (call.is_near(size, 1) && (size - 1) * side > 0) call.factor = std::pow(size, power / 2);
  };
}

inline Rule snap_cosine(double value) {
  return [=](Call& call) {
    if (!call.is_near(cosine(call[0], call[1]), value)) return;
    const double along = inner(call[0], call[1]) / square(call[0]);
    call[1] = value == 0 ? mixed(-along, call[0], 1, call[1]) : mixed(along, call[0], 0, call[1]);
  };
}

// It replaces the entries that `chosen` picks with those of the identity, if all are near them.
inline Rule snap_entries(std::size_t position,
                         bool (*chosen)(std::size_t row, std::size_t column)) {
  return [=](Call& call) {
    Argument m = call.arguments[position];
    for (std::size_t i = 0; i < m.numbers.size(); ++i) {
      const std::size_t row = i % m.rows(), column = i / m.rows();
      if (!chosen(row, column)) continue;
      if (!call.is_near(m.numbers[i], row == column ? 1 : 0)) return;
      m.numbers[i] = row == column ? 1 : 0;
    }
    call.arguments[position] = m;
  };
}

inline void merge_points(Call& call) {
  if (call.is_near(std::sqrt(square(mixed(1, call[0], -1, call[1]))), 0)) call[1] = call[0];
}

inline void drop_small_components(Call& call) {
  for (double& number : call[0]) number = call.is_near(number, 0) ? 0 : number;
}

inline void drop_small_turn(Call& call) {
  if (call.is_near(std::abs(call[0][3]), 1)) call[0] = {0, 0, 0, std::round(call[0][3])};
}

inline void drop_small_volume(Call& call) {
  const Arguments& all = call.arguments;
  const Vec3d origin = all.size() > 3 ? all[3].column(0) : Vec3d{};
  using conformance::operator-;
  if (call.is_near(
          volume(all[0].column(0) - origin, all[1].column(0) - origin, all[2].column(0) - origin),
          0))
    call[1] = call[0];
}

inline void drop_small_area(Call& call) {
  const Numbers e = mixed(1, call[1], -1, call[0]), f = mixed(1, call[2], -1, call[0]);
  if (call.is_near(square(e) * square(f), inner(e, f) * inner(e, f))) call.factor = 0;
}

inline void transpose_if_orthogonal(Call& call) {
  const Argument& m = call.arguments[0];
  Numbers transposed(9);
  for (std::size_t i = 0; i < 9; ++i) {
    const double product = conformance::plain_dot(m.column(i / 3), m.column(i % 3));
    if (!call.is_near(product, i / 3 == i % 3 ? 1 : 0)) return;
    transposed[i] = m.numbers[i % 3 * 3 + i / 3];
  }
  call.result = transposed;
}

inline const std::vector<Shortcut>& all() {
  static const std::vector<Shortcut> kAll{
      {"a scalar of 0", "scale add_scaled lerp reflect_scaled nlerp from_axis_angle",
       snap_scalar(0)},
      {"a scalar of 1", "scale add_scaled lerp reflect_scaled nlerp divide", snap_scalar(1)},
      {"a scalar of -1", "scale add_scaled divide", snap_scalar(-1)},
      {"the midpoint", "lerp", snap_scalar(0.5)},
      {"a half turn", "from_axis_angle", snap_scalar(std::acos(-1))},
      {"a short first vector",
       "add negate scale dot cross length length_squared normalize reflect project angle "
       "quaternion_normalize",
       drop_short(0)},
      {"a short second vector", "subtract add_scaled project reject rotate transform_vector",
       drop_short(1)},
      {"a long unit vector", "normalize quaternion_normalize cos_angle", take_for_unit(0, 1, 1)},
      {"a short unit vector", "normalize quaternion_normalize cos_angle", take_for_unit(0, 1, -1)},
      {"a length of 1", "length", take_for_unit(0, -1, 1)},
      {"a unit normal", "project", take_for_unit(1, 2, -1)},
      {"a unit axis", "projection_length", take_for_unit(1, 1, 1)},
      {"parallel",
       "angle cos_angle cross project reject reflect rotation_between quaternion_angle nlerp",
       snap_cosine(1)},
      {"opposite", "angle cos_angle cross rotation_between", snap_cosine(-1)},
      {"perpendicular", "dot angle cos_angle project projection_length reflect", snap_cosine(0)},
      {"the same point", "subtract distance distance_squared lerp direction nearly_equal",
       merge_points},
      {"small components", "normalize cross dot rotate", drop_small_components},
      {"no turn", "rotate quaternion_product quaternion_to_matrix quaternion_inverse",
       drop_small_turn},
      {"no volume", "triple tetrahedron_volume orientation", drop_small_volume},
      {"no area", "triangle_normal triangle_area", drop_small_area},
      {"the identity",
       "transform_vector transform_point transform_normal matrix_product matrix4_product "
       "matrix_inverse "
       "matrix4_inverse project_point transform_inverse",
       snap_entries(0, [](std::size_t, std::size_t) { return true; })},
      {"the identity on the right", "matrix_product transform_product",
       snap_entries(1, [](std::size_t, std::size_t) { return true; })},
      {"a diagonal", "transform_vector matrix_inverse",
       snap_entries(0, [](std::size_t row, std::size_t column) { return row != column; })},
      {"no translation", "transform_point inverse_transform_point transform_inverse",
       snap_entries(0, [](std::size_t, std::size_t column) { return column == 3; })},
      {"affine", "project_point matrix4_inverse matrix4_determinant",
       snap_entries(0, [](std::size_t row, std::size_t) { return row == 3; })},
      {"a determinant of 1", "matrix_inverse transform_inverse inverse_transform_point",
       [](Call& call) {
         if (const double d = determinant(call.arguments[0]); call.is_near(d, 1)) call.factor = d;
       }},
      {"singular", "matrix_inverse matrix4_inverse transform_inverse",
       [](Call& call) { call.factor = call.is_near(determinant(call.arguments[0]), 0) ? 0 : 1; }},
      {"orthogonal", "matrix_inverse", transpose_if_orthogonal},
      {"a generous threshold", "is_normalized nearly_equal within_cone",
       [](Call& call) { call.scalar() += call.epsilon; }},
      {"a strict threshold", "is_normalized nearly_equal within_cone",
       [](Call& call) { call.scalar() -= call.epsilon; }},
  };
  return kAll;
}

}  // namespace truevec::test::shortcuts
