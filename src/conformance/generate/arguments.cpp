#include "conformance/generate/arguments.hpp"

namespace truevec::conformance {
namespace {

double squared_length(const Numbers& numbers) {
  double sum = 0;
  for (const double number : numbers) sum += number * number;
  return sum;
}

}  // namespace

Arguments arguments_of(const Request& request) {
  Arguments arguments;
  std::size_t next = 0;
  for (const Parameter& parameter : request.operation->parameters) {
    for (double& number : arguments.emplace_back(Argument{Numbers(parameter.count)}).numbers)
      number = request.arguments[next++].to_double();
  }
  return arguments;
}

Request request_of(const Operation& operation, const Arguments& arguments) {
  Request request{.operation = &operation, .arguments = {}};
  for (const Argument& argument : arguments) {
    for (const double number : argument.numbers)
      request.arguments.push_back(nearest_value(number, operation.argument_format));
  }
  return request;
}

void put_boxes_in_order(Request& request) {
  Value* first = request.arguments.data();
  for (const Parameter& parameter : request.operation->parameters) {
    for (std::size_t axis = 0; axis < 3 && parameter.shape() == Shape::kBox; ++axis) {
      if (first[axis].to_double() > first[axis + 3].to_double())
        std::swap(first[axis], first[axis + 3]);
    }
    first += parameter.count;
  }
}

Numbers plain_unit(Numbers quaternion) {
  const double size = std::sqrt(squared_length(quaternion));
  for (double& number : quaternion) number = size == 0 ? number : number / size;
  return quaternion;
}

Numbers random_rotation(Random& random) {
  for (Numbers point(4);;) {
    for (double& number : point) number = random.uniform(-1, 1);
    if (squared_length(point) <= 1) return plain_unit(point);
  }
}

void set_rotation(Argument& matrix, const Numbers& quaternion) {
  const Vec3d u{quaternion[0], quaternion[1], quaternion[2]};
  std::size_t column = 0;
  for (const Vec3d axis : {Vec3d{1, 0, 0}, Vec3d{0, 1, 0}, Vec3d{0, 0, 1}}) {
    const Vec3d across = plain_cross(u, axis) * 2;
    matrix.set_column(column++, axis + across * quaternion[3] + plain_cross(u, across));
  }
}

}  // namespace truevec::conformance
