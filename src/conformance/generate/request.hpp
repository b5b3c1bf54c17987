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

// Each argument but a scalar starts on a new vector of the inputs.
inline Request make_request(const Operation& operation, const Inputs& inputs) {
  const std::array vectors{inputs.a, inputs.b, inputs.c, inputs.c - inputs.a};
  Request request{.operation = &operation, .arguments = {}};
  request.arguments.reserve(operation.argument_count);
  std::size_t next = 0;
  for (const Parameter& parameter : operation.parameters) {
    for (std::size_t left = parameter.count; left > 0;) {
      Vec3d v{inputs.s, 0, 0};
      if (left > 1 || (parameter.count > 1 && operation.frame_count == 0)) {
        v = next < 3 || inputs.more.empty() ? vectors.at(next) : inputs.more.at(next - 3);
        ++next;
      }
      for (const double number : {v.x, v.y, v.z}) {
        if (left == 0) break;
        request.arguments.push_back(nearest_value(number, operation.argument_format));
        --left;
      }
    }
  }
  return request;
}

}  // namespace truevec::conformance
