// The inputs of the fast stages: doubles, within the limit of their form.
#pragma once

#include "stages/scalar.hpp"

namespace truevec::scalar {

// Whether the fast stages may take these inputs.
template <class F>
bool is_moderate(const auto& inputs) {
  if (kLimitOf<F> == formula::kNoLimit) return true;
  constexpr std::uint64_t kLeast = bits_of(power_of_two(-kLimitOf<F>)) << 1,
                          kMost = bits_of(power_of_two(kLimitOf<F>)) << 1;
  return std::ranges::all_of(inputs, [](double input) {
    const std::uint64_t size = bits_of(input) << 1;
    return size - kLeast <= kMost - kLeast || size == 0;
  });
}

template <class Float, std::size_t Count>
std::array<double, Count> widened(const std::array<Float, Count>& inputs) {
  return each_of(inputs, [](Float input) { return double{input}; });
}

}  // namespace truevec::scalar
