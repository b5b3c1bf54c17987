// The loops take arrays that are all packed or all separated. Any other array passes through a
// buffer, a chunk at a time.
#pragma once

#include <algorithm>
#include <array>

#include "batch/checks.hpp"

namespace truevec::batch {

// Four buffers of this many vectors fit on the stack, and beside the arrays in a first-level cache.
inline constexpr std::size_t kChunk = 256;

enum class Layout { kPacked, kSeparated };

template <class Float>
bool has_layout(const detail::Vectors<Float>& vectors, Layout layout) {
  if (layout == Layout::kSeparated) return vectors.arrangement == Arrangement::kComponentArrays;
  return vectors.arrangement == Arrangement::kStrided && is_array(vectors.strided);
}

// Of vectors that have one of the two layouts.
template <class Float>
Vec3<Float*> starts_of(const detail::Vectors<Float>& vectors, std::size_t index) {
  const auto& [x, y, z] = vectors.components;
  if (vectors.arrangement == Arrangement::kComponentArrays)
    return {x.data() + index, y.data() + index, z.data() + index};
  return {static_cast<Float*>(vectors.strided.data()) + 3 * index, nullptr, nullptr};
}

class Buffer {
 public:
  template <class Float>
  Vec3<Float*> starts() {
    return {floats_.data(), floats_.data() + kChunk, floats_.data() + 2 * kChunk};
  }

  // A buffer is separated only for a repeated vector: other mixtures are packed.
  void repeat(Vec3f v, std::size_t count, Layout layout) {
    if (layout == Layout::kSeparated) {
      const auto [x, y, z] = starts<float>();
      std::fill_n(x, count, v.x), std::fill_n(y, count, v.y), std::fill_n(z, count, v.z);
    } else {
      const std::array<Vec3f, 4> four{v, v, v, v};  // Whole registers.
      for (std::size_t i = 0; i < count; i += 4) std::memcpy(&floats_[3 * i], &four, sizeof four);
    }
  }

  void fill_from(const InputVectors& in, std::size_t begin, std::size_t count) {
    if (in.arrangement == Arrangement::kStrided) {
      const auto from = in.strided;
      for (std::size_t i = 0; i < count; ++i)
        copy_vector(address_of(from, begin + i), &floats_[3 * i]);
    } else {
      const auto [x, y, z] = starts_of(in, begin);
      for (std::size_t i = 0; i < count; ++i)
        floats_[3 * i] = x[i], floats_[3 * i + 1] = y[i], floats_[3 * i + 2] = z[i];
    }
  }

  void empty_into(const OutputVectors& out, std::size_t begin, std::size_t count) const {
    if (out.arrangement == Arrangement::kStrided) {
      const auto to = out.strided;
      for (std::size_t i = 0; i < count; ++i)
        copy_vector(&floats_[3 * i], address_of(to, begin + i));
    } else {
      const auto [x, y, z] = starts_of(out, begin);
      for (std::size_t i = 0; i < count; ++i)
        x[i] = floats_[3 * i], y[i] = floats_[3 * i + 1], z[i] = floats_[3 * i + 2];
    }
  }

 private:
  static void copy_vector(const void* from, void* to) { std::memcpy(to, from, sizeof(Vec3f)); }

  alignas(64) std::array<float, 3 * kChunk> floats_;
};

}  // namespace truevec::batch
