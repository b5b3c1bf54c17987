// One target's loops over arrays. They assume the default floating-point state.
#pragma once

#include <array>
#include <cstddef>

#include <truevec/vec3.hpp>

namespace truevec {

// Component i of the output is component source[i] of the input, times numerator[i] / denominator.
// The ratio must be small, as kernels/conversions.inl defines it.
struct Swizzle {
  std::array<unsigned, 3> source;
  std::array<double, 3> numerator;
  double denominator;
};

struct Loops {
  template <class Result, class... Args>
  using Loop = void (*)(std::size_t count, Result* out, Args...);
  using In = const Vec3f*;

  Loop<Vec3f, In, In> add;
  Loop<Vec3f, In, In> subtract;
  Loop<Vec3f, In> negate;
  Loop<Vec3f, In, float> scale;
  Loop<Vec3f, In, In, float> add_scaled;
  Loop<Vec3f, In, In, float> lerp;
  Loop<float, In, In> dot;
  Loop<Vec3f, In, In> cross;
  Loop<float, In, In, In> triple;
  Loop<float, In> length_squared;
  Loop<float, In> length;
  Loop<float, In, In> distance_squared;
  Loop<float, In, In> distance;
  Loop<Vec3f, In> normalize;
  Loop<Vec3f, In, In> reflect;
  Loop<Vec3f, In, In, float> reflect_scaled;
  Loop<Vec3f, In, In> project;
  Loop<float, In, In> projection_length;
  Loop<float, In, In> cos_angle;
  Loop<float, In, In> angle;
  Loop<Vec3f, In, In, In> triangle_normal;

  // Converts as many whole blocks as fit in `count`, and returns how many elements that was.
  std::size_t (*swizzle)(std::size_t count, Vec3f* out, In in, const Swizzle& how);
};

const Loops& best_loops();

}  // namespace truevec
