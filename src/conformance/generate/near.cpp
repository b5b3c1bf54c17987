#include "conformance/generate/near.hpp"

#include <algorithm>
#include <numbers>
#include <numeric>

#include "conformance/generate/draws.hpp"
#include "conformance/generate/near_matrices.hpp"

namespace truevec::conformance {
namespace {

double inner(const Numbers& a, const Numbers& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

double size_of(const Numbers& a) { return std::sqrt(inner(a, a)); }

Numbers combined(double x, Numbers a, double y, const Numbers& b) {
  for (std::size_t i = 0; i < a.size(); ++i) a[i] = x * a[i] + y * b[i];
  return a;
}

Numbers times(double x, const Numbers& a) { return combined(x, a, 0, a); }

// Vectors and quaternions are alike here: both are Numbers with a length and a direction.
class Mover {
 public:
  Mover(Arguments& arguments, const Operation& operation, Random& random)
      : arguments_(arguments), operation_(operation), random_(random) {}

  void move(std::size_t position) {
    Argument& argument = arguments_[position];
    if (argument.shape() == Shape::kScalar) return move_scalar(argument.numbers[0]);
    if (argument.shape() == Shape::kBox) return flatten_box(argument);
    if (argument.is_matrix())
      return move_matrix_near(argument, operation_.argument_format, random_);
    std::size_t earlier = 0;
    while (earlier < position && arguments_[position - earlier - 1].shape() == argument.shape())
      ++earlier;
    if (earlier == 0 || random_.one_in(3)) return move_alone(argument.numbers);
    if (earlier > 1 && !random_.one_in(3)) return move_against_two(position, earlier > 2);
    move_against(arguments_[position - 1 - random_.bits() % earlier].numbers, argument.numbers);
  }

  // Last, since the others move what a threshold is compared with.
  void move_threshold() {
    const std::string_view name = operation_.parameters.back().name;
    if ((name != "tolerance" && name != "min_cosine") || random_.one_in(4)) return;
    const Numbers &a = arguments_[0].numbers, &b = arguments_[1].numbers;
    double measured = std::abs(size_of(a) - 1);
    if (name == "min_cosine") {
      measured = inner(plain_unit(a), plain_unit(b));
    } else if (b.size() == 3) {
      measured = std::max({std::abs(a[0] - b[0]), std::abs(a[1] - b[1]), std::abs(a[2] - b[2])});
    }
    const double unit = random_.one_in(2) ? measured : 1;
    arguments_.back().numbers = {measured + unit * distance()};
  }

 private:
  double distance() { return near_distance(operation_.argument_format, random_); }

  // Squares are tested too, so next to zero a third of the distances are squared.
  double tiny() {
    const double first = distance();
    return random_.one_in(3) ? first * std::abs(first) : first;
  }

  double near_one_of(std::initializer_list<double> values) {
    const double value = random_.pick(values);
    if (random_.one_in(16)) return value;
    return value == 0 ? tiny() : value * (1 + distance());
  }

  Numbers direction_like(const Numbers& a) {
    if (a.size() == 4) return random_rotation(random_);
    const Vec3d v = random_direction(random_);
    return {v.x, v.y, v.z};
  }

  void move_scalar(double& scalar) {
    constexpr double kPi = std::numbers::pi;
    scalar = draws::is_angle(operation_.parameters.back())
                 ? near_one_of({0, 0, 0, kPi / 2, -kPi / 2, kPi, -kPi, 2 * kPi})
                 : near_one_of({0, 0, 1, 1, -1, 0.5, 2});
  }

  void flatten_box(Argument& box) {
    const std::size_t only = random_.bits() % 6;
    for (std::size_t axis = 0; axis < 3; ++axis) {
      if (only > 2 || only == axis) box.at(axis, 1) = box.at(axis, 0) + tiny();
    }
  }

  // Its length goes near 0 or 1, or it goes near an axis or a plane of axes.
  void move_alone(Numbers& a) {
    const bool is_rotation = a.size() == 4;
    if (random_.one_in(is_rotation ? 3 : 2)) {
      a = times(std::abs(near_one_of({0, 1, 1})), plain_unit(a));
      return;
    }
    const double size = size_of(a), share = tiny();
    // The axis of w is no turn, and its plane has the half turns.
    const std::size_t chosen = is_rotation && !random_.one_in(4) ? 3 : random_.bits() % a.size();
    const bool to_axis = !random_.one_in(3);
    for (std::size_t i = 0; i < a.size(); ++i) a[i] *= (i == chosen) == to_axis ? 1 : share;
    a = times(size, plain_unit(a));
  }

  // Their cosine goes near 1, 0 or -1, or their distance or sum near 0, or their distance near 1.
  void move_against(const Numbers& a, Numbers& b) {
    const Numbers along = plain_unit(a), any = direction_like(a);
    const Numbers across = plain_unit(combined(1, any, -inner(any, along), along));
    const int kind = random_.integer(0, 5);
    if (kind < 2 && a.size() == 3) {
      const double sign = random_.one_in(4) ? -1 : 1;
      b = combined(sign, a, near_one_of({0, 0, 0, 1}), any);
      return;
    }
    // Both the angle and its cosine are tested.
    const double small = distance();
    const double slope = random_.one_in(2) ? small : std::sqrt(std::abs(small));
    const Numbers turned = kind == 2 ? combined(small, along, 1, across)
                                     : combined(random_.sign(), along, slope, across);
    b = times(size_of(b), plain_unit(turned));
  }

  // An area goes near 0, or a volume near 0 or 1. They are at the origin, or at an earlier point.
  void move_against_two(std::size_t position, bool has_third) {
    const Vec3d origin = has_third ? arguments_[position - 3].column(0) : Vec3d{};
    const Vec3d a = arguments_[position - 2].column(0) - origin,
                b = arguments_[position - 1].column(0) - origin, normal = plain_cross(a, b);
    const double along = random_.one_in(2) ? random_.uniform(-1, 2) : near_one_of({0, 1});
    Vec3d moved = a + (b - a) * along;
    if (random_.one_in(2) || plain_dot(normal, normal) < 0x1p-20) {
      const double offset = tiny();
      moved = moved + random_direction(random_) * offset;
    } else {
      moved = moved + normal * (near_one_of({0, 0, 1, -1}) / plain_dot(normal, normal));
    }
    arguments_[position].set_column(0, origin + moved);
  }

  Arguments& arguments_;
  const Operation& operation_;
  Random& random_;
};

}  // namespace

double near_distance(Format format, Random& random) {
  // Half of the doubles keep to the range of floats, where most epsilons are.
  const bool is_fine = format == Format::kBinary64 && random.one_in(2);
  return random.signed_magnitude(is_fine ? -53 : -24, -2);
}

void move_near(Arguments& arguments, const Operation& operation, Random& random) {
  if (operation.stem() == "triple" && random.one_in(8)) {
    Argument matrix{Numbers(9)};
    make_unimodular(matrix, random);
    for (std::size_t i = 0; i < 3; ++i) arguments[i].set_column(0, matrix.column(i));
    return;
  }
  // A shortcut for one unit vector shows best beside another that is not.
  for (Argument& argument : arguments) {
    if (argument.shape() == Shape::kVector && random.one_in(2))
      argument.numbers = times(random.magnitude(-2, 1), argument.numbers);
  }
  Mover mover(arguments, operation, random);
  const std::size_t first = random.bits() % arguments.size();
  const bool all = random.one_in(6);
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if (all || i == first || random.one_in(6)) mover.move(i);
  }
  mover.move_threshold();
}

}  // namespace truevec::conformance
