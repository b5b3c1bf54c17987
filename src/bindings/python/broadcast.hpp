// Walks arrays of any shape and strides together, as NumPy broadcasts them, and hands a kernel runs
// of elements that it can take: each packed, and a fixed stride apart.
#pragma once

#include <cstddef>
#include <functional>
#include <span>

namespace truevec::bindings {

enum class Format { kFloat, kDouble, kTruth, kSign };

struct Array {
  std::byte* first;
  std::span<const std::ptrdiff_t> shape, strides;
  std::size_t element_axes;  // The last so many axes are one element.
  Format stored, in_kernel;
};

struct Run {
  std::byte* first;
  std::size_t stride, size;  // An input's stride may be zero.
};

// It gets the inputs, then the outputs.
using Kernel = std::function<void(std::span<const Run> runs, std::size_t count)>;

// The inputs must broadcast to the one shape of the outputs, and share no memory with them.
void broadcast(std::span<const Array> inputs, std::span<const Array> outputs, const Kernel& kernel);

}  // namespace truevec::bindings
