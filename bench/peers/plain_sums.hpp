// Sums as people write them: one running total, which the compiler may not reorder.
#pragma once

#include <span>

#include <truevec/vec3.hpp>

namespace truevec::bench {

template <class Float>
struct PlainSums {
  static Float numbers(std::span<const Float> all);
  static Vec3<Float> vectors(std::span<const Vec3<Float>> all);
  static Float products(std::span<const Float> a, std::span<const Float> b);
};

}  // namespace truevec::bench
