// One target's loops over arrays. They assume the default floating-point state.
#pragma once

#include <array>
#include <cstddef>

#include <truevec/vec3.hpp>

namespace truevec::batch {

// Where each array's x, y and z start. Packed vectors and plain floats have only x.
struct Operands {
  std::size_t count = 0;
  std::array<Vec3<const float*>, 3> inputs{};
  float scalar = 0;
  Vec3<float*> output{};
};

struct Loop {
  void (*packed)(const Operands&);     // Every array of vectors is xyz, xyz, ...
  void (*separated)(const Operands&);  // Every one is three arrays.
};

struct Loops {
  const char* target;
  Loop add, subtract, negate, scale, add_scaled, lerp;
  Loop dot, cross, triple;
  Loop length_squared, length, distance_squared, distance, normalize;
  Loop reflect, reflect_scaled, project, projection_length;
  Loop cos_angle, angle, triangle_normal;
};

const Loops& best_loops();

}  // namespace truevec::batch
