// Converts packed positions and directions between frames, a block at a time.
#pragma once

#include <array>
#include <cstddef>

namespace truevec::frames {

// Component i of the output is component source[i] of the input, times numerator[i] / denominator.
// The ratio must be small, as kernels.inl defines it.
struct Swizzle {
  std::array<unsigned, 3> source;
  std::array<double, 3> numerator;
  double denominator;
};

// Converts as many whole blocks as fit in `count` vectors, and returns how many vectors that was.
// It assumes the default floating-point state.
std::size_t swizzle(std::size_t count, float* out, const float* in, const Swizzle& how);

}  // namespace truevec::frames
