#include "conformance/generate/steering.hpp"

#include "conformance/generate/request.hpp"

namespace truevec::conformance {

Inputs steer_to_midpoint(const Operation& operation, Random& random) {
  Inputs inputs = three_vectors([&] { return random_point(random); });
  inputs.s = random.uniform(1, 2);
  inputs.a.y = inputs.b.z = 0;
  const auto result = [&] {
    return operation.oracle(make_request(operation, inputs)).front().exact;
  };
  const double target = midpoint_near(result().rounded<double>());
  // One secant step with each: the first leaves about 2^-48, which the second takes up.
  for (double* const knob : {&inputs.a.y, &inputs.b.z}) {
    constexpr double kProbe = 0x1p-26;
    const double miss = result().excess_over(target);
    *knob = kProbe;
    const double slope = (result().excess_over(target) - miss) / kProbe;
    *knob = slope == 0 ? 0 : -miss / slope;
  }
  return inputs;
}

}  // namespace truevec::conformance
