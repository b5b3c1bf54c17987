// Inputs whose result is on a rounding boundary or a hair from one, which random floats are once
// in 2^29. For a predicate, the boundary is its threshold.
#pragma once

#include "conformance/generate/inputs.hpp"

namespace truevec::conformance::ties {

Inputs add(Random& random);
Inputs scale(Random& random);
Inputs add_scaled(Random& random);
Inputs lerp(Random& random);
Inputs dot(Random& random);
Inputs cross(Random& random);
Inputs triple(Random& random);
Inputs length_squared(Random& random);
Inputs length(Random& random);
Inputs distance_squared(Random& random);
Inputs distance(Random& random);
Inputs normalize(Random& random);
Inputs reflect(Random& random);
Inputs reflect_scaled(Random& random);
Inputs project(Random& random);
Inputs projection_length(Random& random);
Inputs cos_angle(Random& random);
Inputs angle(Random& random);
Inputs triangle_normal(Random& random);
Inputs is_normalized(Random& random);
Inputs nearly_equal(Random& random);
Inputs within_cone(Random& random);

}  // namespace truevec::conformance::ties
