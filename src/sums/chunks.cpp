// Compiles the sums of chunks for each target, and picks one at run time.
#include "sums/chunks.hpp"

#include <cmath>
#include <tuple>
#include <utility>

#include "base/float_state.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sums/chunks.cpp"
#include "simd/targets.hpp"

HWY_BEFORE_NAMESPACE();
namespace truevec::sums::HWY_NAMESPACE {
namespace {

#if TRUEVEC_LANES > 1
#include "simd/lanes.inl"
#include "simd/registers.inl"

#include "base/fusing.inl"
#include "base/residuals.inl"
#include "base/unrolled.inl"
#include "simd/blocks.inl"
#include "sums/extent.inl"

#include "sums/levels.inl"
#else
template <class Float>
void add_on_target(const PackedTerms<Float>& terms) {
  add_singly(terms);
}
#endif

auto sums_on_target() { return std::tuple{&add_on_target<float>, &add_on_target<double>}; }

}  // namespace
}  // namespace truevec::sums::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace truevec::sums {
namespace {

HWY_EXPORT(sums_on_target);

template <class Float>
bool is_packed(const Column& column, std::size_t width) {
  return column.stride == width * sizeof(Float) &&
         reinterpret_cast<std::uintptr_t>(column.first) % sizeof(Float) == 0;
}

// The elements from `begin` on, where they are or else in the buffer.
template <class Float>
const Float* packed(const Column& column, std::size_t width, std::size_t begin, std::size_t count,
                    Float* buffer) {
  const Column from{column.first + begin * column.stride, column.stride};
  if (is_packed<Float>(column, width)) return reinterpret_cast<const Float*>(from.first);
  for (std::size_t i = 0; i < count; ++i) {
    width == 1 ? std::memcpy(buffer + i, from.first + i * from.stride, sizeof(Float))
               : std::memcpy(buffer + 3 * i, from.first + i * from.stride, 3 * sizeof(Float));
  }
  return buffer;
}

}  // namespace

template <class Float>
void add_terms(const Terms& terms, SumOfProducts* totals, double* slack) {
  constexpr std::size_t kBuffered = 512;
  const std::size_t width = terms.width;
  const bool is_ready = is_packed<Float>(terms.elements, width) &&
                        (!terms.factors || is_packed<Float>(*terms.factors, 1));
  const std::size_t step = is_ready ? terms.count : kBuffered;
  const auto add =
      std::get<void (*)(const PackedTerms<Float>&)>(HWY_DYNAMIC_DISPATCH(sums_on_target)());
  in_default_state([&] {
    std::array<Float, 3 * kBuffered> buffer;
    for (std::size_t begin = 0; begin < terms.count; begin += step) {
      const std::size_t count = std::min(step, terms.count - begin);
      add({packed(terms.elements, width, begin, count, buffer.data()),
           terms.factors ? packed(*terms.factors, 1, begin, count, &buffer[kBuffered]) : nullptr,
           width * count, width, totals, slack});
    }
  });
}

template <class Float>
TRUEVEC_OUT_OF_LINE void add_singly(const PackedTerms<Float>& terms) {
  const auto [numbers, factors, count, width, totals, slack] = terms;
  for (std::size_t i = 0; i < count; i += width) {
    if (factors) {
      totals->add_product(numbers[i], factors[i]);
    } else {
      for (std::size_t axis = 0; axis < width; ++axis) totals[axis].add(numbers[i + axis]);
    }
  }
}

template void add_terms<float>(const Terms&, SumOfProducts*, double*);
template void add_terms<double>(const Terms&, SumOfProducts*, double*);

}  // namespace truevec::sums
#endif
