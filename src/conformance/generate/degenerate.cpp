#include "conformance/generate/degenerate.hpp"

#include <algorithm>
#include <numbers>

#include "conformance/generate/draws.hpp"

namespace truevec::conformance {
namespace {

// Each step leaves its argument degenerate exactly, or to within rounding.
class Degenerator {
 public:
  Degenerator(Format format, Random& random) : format_(format), random_(random) {}

  void vectors(std::span<Argument> all) {
    if (all.size() < 4) {
      if (all.size() > 1 && random_.one_in(2)) make_parallel(all[0], all[1]);
      return;
    }
    const int kind = random_.integer(0, 7);
    if (kind == 0) return;  // They were drawn in line.
    const double size = random_.magnitude(-6, 10);
    for (Argument& point : all) point.set_column(0, random_direction(random_) * size);
    const bool is_spherical = kind <= (all.size() == 5 ? 5 : 1);  // Any four share a sphere.
    if (is_spherical) {
      random_.one_in(2) ? mirror_the_first(all) : shift(all, random_point(random_) * size);
    } else {
      random_.one_in(3) ? flatten_on_a_diagonal(all) : flatten_on_any_plane(all);
    }
    blur(all[index_below(all.size())]);
  }

  // No turn, or a quarter, a third or a half of one, where entries of its matrix vanish or tie.
  Numbers telling_rotation() {
    Numbers q = random_rotation(random_);
    if (random_.one_in(2)) {
      for (double& number : q) number = random_.pick({0.0, 0.0, 1.0, -1.0});
      q[index_below(4)] = 1;
    } else if (random_.one_in(2)) {
      q[3] = 0;
    }
    const double share = jitter();
    for (double& number : q) number += share * random_.uniform(-1, 1);
    return plain_unit(q);
  }

  // `next` becomes the same rotation, its inverse or one a half turn away; or a vector that `q`
  // takes to an axis.
  void follow_rotation(const Numbers& q, Argument& next) {
    if (next.shape() == Shape::kQuaternion) {
      next.numbers =
          random_.pick<Numbers>({q, q, {-q[0], -q[1], -q[2], q[3]}, {-q[1], q[0], -q[3], q[2]}});
      const double sign = random_.sign();
      for (double& number : next.numbers) number *= sign;
    } else {
      Argument inverse{Numbers(9)};
      set_rotation(inverse, {q[0], q[1], q[2], -q[3]});
      next.set_column(0, inverse.column(index_below(3)));
    }
    blur(next);
  }

  void matrix(Argument& m) {
    if (random_.one_in(3)) return set_rotation(m, telling_rotation());
    for (double& number : m.numbers) number = stored(random_.signed_magnitude(-2, 1));
    if (random_.one_in(4)) return;
    // A column becomes a copy of another, or a combination of two.
    const std::size_t rank = m.rows(), last = index_below(rank);
    const bool is_copy = random_.one_in(2);
    const double one = is_copy ? random_.sign() : random_.uniform(-2, 2);
    const double other = is_copy ? 0 : random_.uniform(-2, 2), share = jitter();
    for (std::size_t row = 0; row < rank; ++row) {
      m.at(row, last) = one * m.at(row, (last + 1) % rank) + other * m.at(row, (last + 2) % rank) +
                        share * random_.uniform(-1, 1);
    }
  }

  // Solves for one number in each column of `next`, so that a row of `m` times it vanishes.
  void follow_matrix(Argument& m, Argument& next) {
    for (std::size_t column = 0; column < next.columns(); ++column) {
      const std::size_t row = index_below(m.rows()), solved = index_below(next.rows());
      const bool is_point = !next.is_matrix() || column == 3;
      double rest = is_point && m.columns() > next.rows() ? m.at(row, 3) : 0;
      for (std::size_t i = 0; i < next.rows(); ++i) {
        next.at(i, column) = stored(random_.signed_magnitude(-2, 1));
        if (i != solved) rest += m.at(row, i) * next.at(i, column);
      }
      if (m.at(row, solved) != 0) next.at(solved, column) = -rest / m.at(row, solved);
    }
    blur(next);
  }

  // Near a multiple of pi, so that the sine or the cosine of its half nearly vanishes.
  double angle() {
    // The known worst case of range reduction in each format, doubled.
    const double nearest =
        format_ == Format::kBinary32 ? 16367173 * 0x1p73 : 6381956970095103 * 0x1p798;
    if (random_.one_in(8)) return nearest * random_.sign();
    const int bits = random_.one_in(2) ? 2 : precision_of(format_) / 2;
    return std::round(random_.signed_magnitude(0, bits)) * std::numbers::pi;
  }

  void store(Argument& argument) const {
    for (double& number : argument.numbers) number = stored(number);
  }

 private:
  [[nodiscard]] double stored(double number) const {
    return format_ == Format::kBinary32 ? single(number) : number;
  }
  double jitter() { return draws::jitter(precision_of(format_), random_); }
  std::size_t index_below(std::size_t count) { return random_.bits() % count; }

  // A third of the time it stays exactly as it is.
  void blur(Argument& argument) {
    const double share = random_.one_in(8) ? 0 : jitter();
    for (double& number : argument.numbers) number += number * share * random_.uniform(-1, 1);
  }

  void make_parallel(const Argument& a, Argument& b) {
    b.set_column(0, a.column(0) * random_.pick({-1.0, -1.0, -2.0, -3.0, 1.0, 1.0}));
    blur(b);
  }

  static void shift(std::span<Argument> points, Vec3d by) {
    for (Argument& point : points) point.set_column(0, point.column(0) + by);
  }

  // Turning and mirroring a point keeps its distance from the origin exactly.
  void mirror_the_first(std::span<Argument> points) {
    for (Argument& point : points.subspan(1)) {
      point = points[0];
      std::swap(point.numbers[0], point.numbers[index_below(3)]);
      std::swap(point.numbers[1], point.numbers[1 + index_below(2)]);
      for (double& number : point.numbers) number *= random_.sign();
    }
  }

  // Such as x = -2 y, which points with every bit in use can lie on exactly.
  void flatten_on_a_diagonal(std::span<Argument> points) {
    const std::size_t axis = index_below(3);
    const double slope = random_.pick({1.0, -1.0, 2.0, -0.5});
    for (Argument& point : points) point.numbers[axis] = slope * point.numbers[(axis + 1) % 3];
  }

  // Some are in line with two of the first three, too.
  void flatten_on_any_plane(std::span<Argument> points) {
    for (Argument& point : points) store(point);
    const Vec3d a = points[0].column(0), b = points[1].column(0), c = points[2].column(0);
    for (Argument& point : points.subspan(3)) {
      const double along = random_.uniform(-1, 2);
      const double across = random_.one_in(3) ? 0 : random_.uniform(-1, 2);
      point.set_column(0, b + (c - b) * along + (a - b) * across);
    }
    std::rotate(points.begin(), points.begin() + random_.integer(0, 3), points.end());
  }

  Format format_;
  Random& random_;
};

}  // namespace

void make_degenerate(Arguments& arguments, const Operation& operation, Random& random) {
  Degenerator make(operation.argument_format, random);
  const bool has_scalar = arguments.back().shape() == Shape::kScalar;
  const std::span<Argument> wholes =
      std::span(arguments).first(arguments.size() - (has_scalar ? 1 : 0));
  if (draws::is_angle(operation.parameters.back())) arguments.back().numbers = {make.angle()};
  if (operation.parameters.back().name == "t")
    arguments.back().numbers = {random.pick({0.5, 0.5, random.uniform(-1, 2)})};

  Argument& first = wholes.front();
  if (first.shape() == Shape::kVector) return make.vectors(wholes);
  if (first.is_matrix()) {
    make.matrix(first);
  } else {
    first.numbers = make.telling_rotation();
  }
  make.store(first);
  if (wholes.size() == 1) return;
  first.is_matrix() ? make.follow_matrix(first, wholes[1])
                    : make.follow_rotation(first.numbers, wholes[1]);
}

}  // namespace truevec::conformance
