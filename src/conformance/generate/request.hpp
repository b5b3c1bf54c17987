#pragma once

#include <array>
#include <limits>

#include "conformance/catalogue/operation.hpp"
#include "conformance/generate/inputs.hpp"

namespace truevec::conformance {

// The nearest value of the format. A NaN gets fixed bits, since CPUs make different ones.
inline Value nearest_value(double number, Format format) {
  if (std::isnan(number)) number = std::numeric_limits<double>::quiet_NaN();
  return format == Format::kBinary64 ? Value(number) : Value(static_cast<float>(number));
}

inline Request make_request(const Operation& operation, const Inputs& inputs) {
  Request request{.operation = &operation, .arguments = {}};
  const auto append = [&](std::initializer_list<double> numbers) {
    for (const double number : numbers)
      request.arguments.push_back(nearest_value(number, operation.argument_format));
  };
  const std::array vectors{inputs.a, inputs.b, inputs.c, inputs.c - inputs.a};
  std::size_t next = 0;
  for (const Parameter& parameter : operation.parameters) {
    for (std::size_t i = 0; i < parameter.count / 3; ++i) {
      const Vec3d& v = vectors.at(next++);
      append({v.x, v.y, v.z});
    }
    if (parameter.count % 3 == 1) append({inputs.s});
  }
  return request;
}

}  // namespace truevec::conformance
