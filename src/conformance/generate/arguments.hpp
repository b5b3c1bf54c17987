// The arguments of a request in plain doubles, each with its shape, for a family to work on.
#pragma once

#include <vector>

#include "conformance/generate/request.hpp"

namespace truevec::conformance {

using Numbers = std::vector<double>;

struct Argument {
  [[nodiscard]] Shape shape() const { return static_cast<Shape>(numbers.size()); }
  [[nodiscard]] bool is_matrix() const { return shape() >= Shape::kMatrix; }

  // A transform has four columns of three, a box two, and a vector one.
  [[nodiscard]] std::size_t rows() const { return shape() == Shape::kMatrix4 ? 4 : 3; }
  [[nodiscard]] std::size_t columns() const { return numbers.size() / rows(); }
  double& at(std::size_t row, std::size_t column) { return numbers[column * rows() + row]; }

  // Of a Matrix4, the upper three rows.
  [[nodiscard]] Vec3d column(std::size_t index) const {
    const std::size_t top = index * rows();
    return {numbers[top], numbers[top + 1], numbers[top + 2]};
  }
  void set_column(std::size_t index, Vec3d v) {
    at(0, index) = v.x, at(1, index) = v.y, at(2, index) = v.z;
  }

  Numbers numbers;
};

using Arguments = std::vector<Argument>;

Arguments arguments_of(const Request& request);

// Rounds each number to the operation's format.
Request request_of(const Operation& operation, const Arguments& arguments);

// Swaps the ends of a box on each axis where its min is above its max.
void put_boxes_in_order(Request& request);

// Four numbers, scaled to a length of 1.
Numbers plain_unit(Numbers quaternion);
Numbers random_rotation(Random& random);

// Sets the first three columns to the rotation of a unit quaternion.
void set_rotation(Argument& matrix, const Numbers& quaternion);

}  // namespace truevec::conformance
