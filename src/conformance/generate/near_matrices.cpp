#include "conformance/generate/near_matrices.hpp"

#include <optional>

#include <boost/integer/extended_euclidean.hpp>

#include "conformance/generate/near.hpp"

namespace truevec::conformance {
namespace {

// Of the upper left 3x3 block.
double plain_determinant(const Argument& m) {
  return plain_dot(m.column(0), plain_cross(m.column(1), m.column(2)));
}

void for_each_entry(Argument& m, const auto& visit) {
  for (std::size_t column = 0; column < m.columns(); ++column) {
    for (std::size_t row = 0; row < m.rows(); ++row) visit(m.at(row, column), row, column);
  }
}

void make_last_row_affine(Argument& m) {
  for_each_entry(m, [](double& entry, std::size_t row, std::size_t column) {
    if (row == 3) entry = column == 3 ? 1 : 0;
  });
}

// Of every entry, or of one.
void blur(Argument& m, double distance, Random& random) {
  if (random.one_in(4)) {
    m.numbers[random.bits() % m.numbers.size()] += distance;
  } else {
    for (double& entry : m.numbers) entry += distance * random.uniform(-1, 1);
  }
}

void approach_pattern(Argument& m, double distance, Random& random) {
  enum Pattern { kIdentity, kTranslation, kDiagonal, kLinear, kAffine };
  const auto pattern =
      random.pick({kIdentity, kIdentity, kTranslation, kDiagonal, kLinear, kAffine});
  make_last_row_affine(m);
  for_each_entry(m, [&](double& entry, std::size_t row, std::size_t column) {
    if (row == 3) return;
    if (column == 3) {
      if (pattern == kIdentity || pattern == kLinear) entry = 0;
    } else if (pattern <= kDiagonal) {
      const double diagonal = pattern == kDiagonal ? random.signed_magnitude(-2, 1) : 1;
      entry = row == column ? diagonal : 0;
    }
  });
  blur(m, distance, random);
}

// A rotation by any angle or by a small one, then scaled or sheared a little.
void approach_rotation(Argument& m, double distance, Random& random) {
  Numbers q = random_rotation(random);
  const int kind = random.integer(0, 3);
  if (kind == 0) q[3] = random.one_in(3) ? distance : 1 / distance;
  set_rotation(m, plain_unit(q));
  make_last_row_affine(m);
  for (std::size_t column = 0; column < 3 && kind == 1; ++column)
    m.set_column(column, m.column(column) * (1 + distance));
  if (kind > 1) blur(m, distance, random);
}

// It stays well conditioned, unless it is one column that shrinks.
void approach_determinant(Argument& m, double distance, Random& random) {
  set_rotation(m, random_rotation(random));
  make_last_row_affine(m);
  const double stretch = random.uniform(1, 2);
  m.set_column(0, m.column(0) * stretch + m.column(1) * random.uniform(-1, 1));
  const int kind = random.integer(0, 3);
  for (std::size_t column = 0; column < 3 && kind == 0; ++column)
    m.set_column(column, m.column(column) * std::sqrt(std::abs(distance)));
  if (kind == 1) m.set_column(2, m.column(1) + m.column(2) * distance);
  if (kind > 1) m.set_column(2, m.column(2) * ((random.sign() + distance) / plain_determinant(m)));
}

// For a and b of up to 22 bits, an integer c with [a, b, c] = 1 that is no larger. All of this is
// exact in doubles, but the two quotients.
std::optional<Vec3d> completing(Vec3d a, Vec3d b, double size) {
  const Vec3d n = plain_cross(a, b);
  if (n.x <= 0 || n.y <= 0 || 16 * std::abs(n.z) < size * size) return std::nullopt;
  const auto [divisor, x, y] = boost::integer::extended_euclidean(static_cast<std::int64_t>(n.x),
                                                                  static_cast<std::int64_t>(n.y));
  if (divisor != 1) return std::nullopt;
  const Vec3d c{static_cast<double>(x), static_cast<double>(y), 0};
  return c - a * std::round(plain_cross(c, b).z / n.z) - b * std::round(plain_cross(a, c).z / n.z);
}

}  // namespace

void make_unimodular(Argument& matrix, Random& random) {
  const bool has_four_rows = matrix.rows() == 4;
  const int size = 1 << random.integer(17, has_four_rows ? 20 : 22);
  const auto draw = [&] { return three_of([&] { return 1.0 * random.integer(-size, size); }); };
  Inputs columns;
  std::optional<Vec3d> third;
  while (!third) columns = three_vectors(draw), third = completing(columns.a, columns.b, size);
  matrix.set_column(0, columns.a * random.sign());
  matrix.set_column(1, columns.b);
  matrix.set_column(2, *third);
  if (!has_four_rows) return;
  // Adding one row or column to another keeps the determinant.
  matrix.set_column(3, columns.b + *third);
  for (std::size_t column = 0; column < 4; ++column)
    matrix.at(3, column) = matrix.at(0, column) - matrix.at(1, column) + (column == 3 ? 1 : 0);
}

void move_matrix_near(Argument& matrix, Format format, Random& random) {
  if (random.one_in(10)) return make_unimodular(matrix, random);
  const double distance = near_distance(format, random);
  random.pick({approach_pattern, approach_rotation, approach_determinant})(matrix, distance,
                                                                           random);
}

}  // namespace truevec::conformance
