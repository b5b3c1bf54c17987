#include "conformance/generate/shapes.hpp"

#include <algorithm>
#include <tuple>

#include "conformance/generate/draws.hpp"
#include "conformance/generate/mesh_inputs.hpp"

namespace truevec::conformance::shapes {
namespace {

void make_affine(Argument& matrix) {
  for (std::size_t column = 0; column < 4; ++column) matrix.at(3, column) = column == 3 ? 1 : 0;
}

// Multiplies an affine matrix by OpenGL's perspective, on the left.
void add_perspective(Argument& matrix, Random& random) {
  const double zoom = random.uniform(0.5, 4), aspect = random.uniform(1, 2);
  const double near = random.magnitude(-7, 0), far = random.magnitude(4, 16);
  for (std::size_t column = 0; column < 4; ++column) {
    const Vec3d v = matrix.column(column);
    const double depth =
        ((far + near) * v.z + 2 * far * near * matrix.at(3, column)) / (near - far);
    matrix.set_column(column, {v.x * zoom / aspect, v.y * zoom, depth});
    matrix.at(3, column) = -v.z;
  }
}

void make_everyday_matrix(Argument& matrix, Random& random) {
  set_rotation(matrix, random_rotation(random));
  if (random.one_in(2)) {
    for (std::size_t column = 0; column < 3; ++column)
      matrix.set_column(column, matrix.column(column) * random.signed_magnitude(-2, 1));
  }
  if (matrix.shape() != Shape::kMatrix4) return;
  make_affine(matrix);
  if (random.one_in(2)) add_perspective(matrix, random);
}

}  // namespace

void make_everyday(Arguments& arguments, Random& random) {
  for (Argument& argument : arguments) {
    if (argument.shape() == Shape::kQuaternion) argument.numbers = random_rotation(random);
    if (argument.is_matrix()) make_everyday_matrix(argument, random);
  }
}

void make_drifted(Arguments& arguments, const Operation& operation, Random& random) {
  const int precision = precision_of(operation.argument_format);
  make_everyday(arguments, random);
  for (Argument& argument : arguments) {
    if (argument.shape() != Shape::kQuaternion) continue;
    const double length = 1 + random.signed_magnitude(-precision, -8);
    for (double& number : argument.numbers) number *= length;
  }
  if (draws::is_angle(operation.parameters.back()))
    arguments.back().numbers = {random.signed_magnitude(3, precision)};
}

void make_from_triangle(Argument& argument, const Inputs& corners) {
  const Vec3d a = corners.a, b = corners.b, c = corners.c, normal = normal_of(corners);
  if (argument.shape() == Shape::kQuaternion) {
    argument.numbers = plain_unit(Numbers{-normal.y, normal.x, 0, 1 + normal.z});  // From +z.
  } else if (argument.shape() == Shape::kBox) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
      const auto member = std::array{&Vec3d::x, &Vec3d::y, &Vec3d::z}.at(axis);
      std::tie(argument.at(axis, 0), argument.at(axis, 1)) =
          std::minmax({a.*member, b.*member, c.*member});
    }
  } else if (argument.is_matrix()) {
    const std::array columns{b - a, c - a, normal, a};
    for (std::size_t i = 0; i < argument.columns(); ++i) argument.set_column(i, columns.at(i));
    if (argument.shape() == Shape::kMatrix4) make_affine(argument);
  }
}

}  // namespace truevec::conformance::shapes
