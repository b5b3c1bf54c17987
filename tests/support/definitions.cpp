#include "support/definitions.hpp"

#include <algorithm>
#include <stdexcept>

namespace truevec::test::rationals {
namespace {

// Ties two definitions together, and so the two operations that are held to them.
void require(bool holds, const char* law) {
  if (!holds) throw std::logic_error(law);
}

Columns in_columns(const Column& numbers, std::ptrdiff_t rows) {
  Columns m;
  for (auto first = numbers.begin(); first != numbers.end(); first += rows)
    m.emplace_back(first, first + rows);
  return m;
}

Column flattened(const Columns& m) {
  Column numbers;
  for (const Column& column : m) numbers.insert(numbers.end(), column.begin(), column.end());
  return numbers;
}

Numbers entries(const Columns& m) { return fractions(flattened(m)); }

// The signed squares of v / |v|, which are fractions. Zero stays.
Column unit_squares(Column v) {
  const Rational size = square(v);
  if (size == 0) return v;
  for (Rational& x : v) x = signed_square(x) / size;
  return v;
}

Numbers unit(const Column& v) {
  Numbers numbers;
  for (const Rational& x : unit_squares(v)) numbers.push_back(with_signed_square(x));
  return numbers;
}

std::optional<Columns> inverse_of(const Columns& m) {
  std::optional<Columns> inverse = Elimination(m).inverse;
  if (inverse) require(m * *inverse == identity(m.size()), "M M^-1 = I");
  return inverse;
}

// The x with m x = v.
std::optional<Column> solved(const Columns& m, const Column& v) {
  const std::optional<Columns> inverse = Elimination(m).inverse;
  return inverse ? std::optional(*inverse * v) : std::nullopt;
}

Numbers fractions_if_any(const std::optional<Column>& v) { return v ? fractions(*v) : Numbers(); }

// Vectors and triangles.

Numbers by_multiplying_back(const Columns& in) {
  Columns scaling = identity(3);
  for (Column& column : scaling) column = column * in[1][0];
  return fractions_if_any(solved(scaling, in[0]));
}

Numbers towards(const Columns& in) { return unit(in[1] - in[0]); }

// n x (v x n) / (n . n)
Column part_across(const Column& v, const Column& n) {
  return vector_product(n, vector_product(v, n)) * Rational(1 / square(n));
}

Numbers across(const Columns& in) {
  return square(in[1]) == 0 ? Numbers() : fractions(part_across(in[0], in[1]));
}

Numbers herons_area(const Columns& in) {
  const Column sides{square(in[0] - in[1]), square(in[1] - in[2]), square(in[2] - in[0])};
  const Rational sum = sides[0] + sides[1] + sides[2];
  return {with_signed_square((sum * sum - 2 * square(sides)) / 16)};
}

Numbers least_squares_weights(const Columns& in) {
  const Columns edges{in[2] - in[1], in[3] - in[1]}, rows = transposed(edges);
  const std::optional<Column> along = solved(rows * edges, rows * (in[0] - in[1]));
  if (!along) return {};
  return fractions({1 - along->at(0) - along->at(1), along->at(0), along->at(1)});
}

// The determinant with columns (1, x).
Rational simplex_determinant(Columns points) {
  for (Column& point : points) point.insert(point.begin(), 1);
  return Elimination(points).determinant;
}

Numbers simplex_volume(const Columns& in) { return {fraction(simplex_determinant(in) / 6)}; }
Numbers simplex_sign(const Columns& in) { return {fraction(sgn(simplex_determinant(in)))}; }

Numbers nearer_than_the_radius(const Columns& in) {
  Columns edges;
  Column halves;
  for (std::size_t i = 1; i < 4; ++i) {
    edges.push_back(in[i] - in[0]);
    halves.emplace_back(square(edges.back()) / 2);
  }
  if (const std::optional<Column> centre = solved(transposed(edges), halves)) {
    const Rational margin = square(*centre) - square(in[4] - in[0] - *centre);
    return {fraction(sgn(margin) * sgn(simplex_determinant({in[0], in[1], in[2], in[3]})))};
  }
  Columns lifted;  // Points of one plane have no sphere, but still lie on the paraboloid.
  for (const Column& point : in) lifted.push_back(extended(point, square(point)));
  return {fraction(-sgn(simplex_determinant(lifted)))};
}

// Rotations.

Columns matrix_of(const Column& q) {
  Columns m = identity(3);
  for (Column& column : m) column = rotated_by(q, column);
  return m;
}

// The table T is the quadratic form with q . T q = q . q + the trace of M^T (v -> q v q*).
Column row_of_table(const Columns& m) {
  const Columns units = identity(4), axes = identity(3);
  const auto entry = [&](std::size_t i, std::size_t j) {
    Rational sum = units[i][j];
    for (std::size_t k = 0; k < 3; ++k) sum += inner(m[k], between(units[i], axes[k], units[j]));
    return sum;
  };
  const Column diagonal{entry(3, 3), entry(0, 0), entry(1, 1), entry(2, 2)};
  const auto i =
      static_cast<std::size_t>(std::ranges::max_element(diagonal) - diagonal.begin() + 3) % 4;
  return {entry(i, 0), entry(i, 1), entry(i, 2), entry(i, 3)};
}

Numbers sandwiched(const Columns& in) {
  return square(in[0]) == 0 ? Numbers() : fractions(rotated_by(in[0], in[1]));
}

Numbers product_of_units(const Columns& in) {
  const Column product = hamilton(in[0], in[1]);
  if (square(product) != 0)
    require(matrix_of(product) == matrix_of(in[0]) * matrix_of(in[1]), "R(q r) = R(q) R(r)");
  return fractions(product);
}

Numbers of_length_one(const Columns& in) { return unit(in[0]); }

Numbers undoing_quaternion(const Columns& in) {
  Columns times_q = identity(4);
  for (Column& column : times_q) column = hamilton(in[0], column);
  return fractions_if_any(solved(times_q, {0, 0, 0, 1}));
}

Numbers rotated_axes(const Columns& in) {
  if (square(in[0]) == 0) return {};
  const Columns m = matrix_of(in[0]);
  const Column back = unit_squares(row_of_table(m)), q = unit_squares(in[0]);
  require(back == q || back == q * Rational(-1),
          "the quaternion of R(q) is q / |q| or its negative");
  return entries(m);
}

Numbers unit_row_of_table(const Columns& in) { return unit(row_of_table(in_columns(in[0], 3))); }

Rational signed_square_of_cosine(const Column& a, const Column& b) {
  return signed_square(inner(a, b)) / (square(a) * square(b));
}

// cos t = 2 cos^2(t / 2) - 1 = 1 - 2 sin^2(t / 2), and the axis is that of a x b.
Numbers half_the_angle(const Columns& in) {
  const Column &a = in[0], &b = in[1];
  if (square(a) == 0 || square(b) == 0) return {};
  const Rational cosine = signed_square_of_cosine(a, b);
  if (cosine == -1) {
    const auto least =
        std::ranges::min_element(a, {}, [](const Rational& x) { return Rational(abs(x)); });
    return unit(
        extended(vector_product(a, identity(3)[static_cast<std::size_t>(least - a.begin())]), 0));
  }
  Numbers q;
  for (const Rational& share : unit_squares(vector_product(a, b))) {
    q.push_back({sgn(share), [=](const Rational& x) {
                   return cmp(signed_square(1 - 2 * x * x / abs(share)), cosine);
                 }});
  }
  q.push_back({1, [=](const Rational& x) { return cmp(cosine, signed_square(2 * x * x - 1)); }});
  return q;
}

Numbers weighted_with_the_nearer(const Columns& in) {
  const Column &q = in[0], &r = in[1];
  const Rational& t = in[2][0];
  return unit(q * Rational(1 - t) + r * Rational(square(q - r) <= square(q + r) ? t : -t));
}

// Angles.

// The angle in [0, pi] whose cosine has this signed square.
Defined angle_with(const Rational& cosine) {
  return limit_of([=](int bits) {
    return in_mpfr(bits, mpfr_atan2, signed_root(bits, 1 - abs(cosine)), signed_root(bits, cosine));
  });
}

Numbers angle_between_shadows(const Columns& in) {
  if (square(in[2]) == 0) return {};
  const Column a = part_across(in[0], in[2]), b = part_across(in[1], in[2]);
  if (square(a) == 0 || square(b) == 0) return {};
  Defined angle = angle_with(signed_square_of_cosine(a, b));
  if (Elimination({a, b, in[2]}).determinant < 0) angle.sign = -1;
  return {angle};
}

// A rotation by t has the trace 1 + 2 cos t.
Numbers angle_from_the_trace(const Columns& in) {
  if (square(in[0]) == 0 || square(in[1]) == 0) return {};
  const Rational trace = inner(flattened(matrix_of(in[0])), flattened(matrix_of(in[1])));
  return {angle_with(signed_square((trace - 1) / 2))};
}

Numbers sine_and_cosine_in_mpfr(const Columns& in) {
  if (square(in[0]) == 0) return {};
  const Rational half = in[1][0] / 2;
  if (half == 0) return fractions({0, 0, 0, 1});
  Numbers q;
  for (const Rational& share : unit_squares(in[0])) {
    q.push_back(limit_of([=](int bits) {
      return Rational(signed_root(bits, share) * in_mpfr(bits, mpfr_sin, half));
    }));
  }
  q.push_back(limit_of([=](int bits) { return in_mpfr(bits, mpfr_cos, half); }));
  return q;
}

// Matrices. A transform is the 4x4 matrix whose last row is 0 0 0 1.

Columns homogeneous(const Column& transform) {
  Columns m = in_columns(transform, 3);
  for (std::size_t i = 0; i < 4; ++i) m[i].emplace_back(i == 3 ? 1 : 0);
  return m;
}

Numbers upper_rows(Columns m) {
  for (Column& column : m) column.pop_back();
  return entries(m);
}

template <std::ptrdiff_t Rows>
Numbers rows_by_columns(const Columns& in) {
  return entries(in_columns(in[0], Rows) * in_columns(in[1], Rows));
}

template <std::ptrdiff_t Rows>
Numbers by_elimination(const Columns& in) {
  const std::optional<Columns> inverse = inverse_of(in_columns(in[0], Rows));
  return inverse ? entries(*inverse) : Numbers();
}

Numbers product_of_pivots(const Columns& in) {
  return {fraction(Elimination(in_columns(in[0], 4)).determinant)};
}

// The x with (M v) . x = v . n for every v.
Numbers keeping_inner_products(const Columns& in) {
  const std::optional<Column> normal = solved(transposed(in_columns(in[0], 3)), in[1]);
  return normal ? unit(*normal) : Numbers();
}

Numbers homogeneous_image(const Columns& in) { return fractions(moved_by(in[0], in[1])); }

Numbers homogeneous_source(const Columns& in) {
  const std::optional<Column> source = solved(homogeneous(in[0]), extended(in[1], 1));
  return source ? upper_rows({*source}) : Numbers();
}

Numbers homogeneous_product(const Columns& in) {
  return upper_rows(homogeneous(in[0]) * homogeneous(in[1]));
}

Numbers homogeneous_inverse(const Columns& in) {
  const std::optional<Columns> inverse = inverse_of(homogeneous(in[0]));
  return inverse ? upper_rows(*inverse) : Numbers();
}

Numbers hull_of_eight_corners(const Columns& in) {
  const Columns ends = in_columns(flattened({in.begin() + 1, in.end()}), 3);
  if (std::ranges::min(ends[1] - ends[0]) < 0) return {};
  Columns images;
  for (std::size_t i = 0; i < 8; ++i)
    images.push_back(moved_by(in[0], {ends[i % 2][0], ends[i / 2 % 2][1], ends[i / 4][2]}));
  Columns hull(2);
  for (const Column& coordinates : transposed(images)) {
    hull[0].push_back(std::ranges::min(coordinates));
    hull[1].push_back(std::ranges::max(coordinates));
  }
  return entries(hull);
}

Numbers where_w_is_one(const Columns& in) {
  const Column image = in_columns(in[0], 4) * extended(in[1], 1);
  return image[3] == 0 ? Numbers() : upper_rows({image * Rational(1 / image[3])});
}

}  // namespace

Numbers fractions(const Column& v) {
  Numbers numbers;
  for (const Rational& x : v) numbers.push_back(fraction(x));
  return numbers;
}

Column rotated_by(const Column& q, const Column& v) {
  return between(q, v, q) * Rational(1 / square(q));
}

Column moved_by(const Column& x, const Column& v) {
  return first_three(homogeneous(x) * extended(v, 1));
}

const std::map<std::string_view, Definition>& definitions() {
  static const std::map<std::string_view, Definition> kByName{
      {"divide", by_multiplying_back},
      {"direction", towards},
      {"reject", across},
      {"signed_angle", angle_between_shadows},
      {"triangle_area", herons_area},
      {"barycentric", least_squares_weights},
      {"tetrahedron_volume", simplex_volume},
      {"orientation", simplex_sign},
      {"in_sphere", nearer_than_the_radius},
      {"rotate", sandwiched},
      {"quaternion_product", product_of_units},
      {"quaternion_normalize", of_length_one},
      {"quaternion_inverse", undoing_quaternion},
      {"quaternion_angle", angle_from_the_trace},
      {"quaternion_to_matrix", rotated_axes},
      {"matrix_to_quaternion", unit_row_of_table},
      {"from_axis_angle", sine_and_cosine_in_mpfr},
      {"rotation_between", half_the_angle},
      {"nlerp", weighted_with_the_nearer},
      {"transform_vector", rows_by_columns<3>},
      {"transform_normal", keeping_inner_products},
      {"transform_point", homogeneous_image},
      {"inverse_transform_point", homogeneous_source},
      {"transform_box_outward", hull_of_eight_corners},
      {"matrix_product", rows_by_columns<3>},
      {"matrix_inverse", by_elimination<3>},
      {"transform_product", homogeneous_product},
      {"transform_inverse", homogeneous_inverse},
      {"matrix4_product", rows_by_columns<4>},
      {"matrix4_inverse", by_elimination<4>},
      {"matrix4_determinant", product_of_pivots},
      {"project_point", where_w_is_one},
  };
  return kByName;
}

}  // namespace truevec::test::rationals
