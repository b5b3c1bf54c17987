// Between the shapes that callers hold and the flat numbers that the stages take.
#pragma once

#include <array>
#include <bit>
#include <concepts>

#include <truevec/shapes.hpp>

#include "base/bits.hpp"
#include "formula/form.hpp"

namespace truevec::scalar {

template <template <class> class Shape, std::floating_point Float>
auto numbers_of(const Shape<Float>& shape) {
  return std::bit_cast<std::array<Float, sizeof shape / sizeof(Float)>>(shape);
}
// A bit_cast would take a vector out of its registers.
template <std::floating_point Float>
std::array<Float, 3> numbers_of(const Vec3<Float>& v) {
  return {v.x, v.y, v.z};
}
auto numbers_of(std::floating_point auto scalar) { return std::array{scalar}; }
inline auto numbers_of(FloatArgument scalar) { return std::array{scalar.value}; }
inline auto numbers_of(DoubleArgument scalar) { return std::array{scalar.value}; }

// Of -1, +0, 1 or the canonical NaN. The leading bits tell them apart, with no branch.
Sign as_sign(std::floating_point auto number) {
  const auto top = static_cast<std::uint32_t>(bits_of(number) >> 8 * (sizeof number - 4));
  return static_cast<Sign>(static_cast<int>((top >> 29 & 1) + (top >> 30 & 1)) -
                           2 * static_cast<int>(top >> 31));
}

template <class F>
formula::ResultOf<F> shaped(const typename F::Results& results) {
  if constexpr (F::kIsSign) {
    return as_sign(results[0]);
  } else if constexpr (F::kIsPredicate) {
    return results[0] > 0;
  } else if constexpr (F::kResultCount == 3) {
    return {results[0], results[1], results[2]};
  } else {
    return std::bit_cast<formula::ResultOf<F>>(results);
  }
}

}  // namespace truevec::scalar
