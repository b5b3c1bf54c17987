// Compiles the loop of the array conversions for each target, and picks one at run time.
#include "frames/array_loops.hpp"

#include <algorithm>
#include <cstring>
#include <tuple>

#include "frames/geometry.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "frames/array_loops.cpp"
#include "simd/targets.hpp"

HWY_BEFORE_NAMESPACE();
namespace truevec::frames::HWY_NAMESPACE {
namespace {

#if TRUEVEC_LANES > 1
#include "stages/in_lanes.inl"

#include "frames/kernels.inl"
#include "simd/blocks.inl"
#include "sums/extent.inl"

#include "frames/block_kernels.inl"
#include "frames/block_loop.inl"
#else
template <class Out, class In>
void convert_on_target(const Job<Out, In>& job) {
  convert_singly(job);
}
#endif

auto loops_on_target() {
  return std::tuple{&convert_on_target<float, float>, &convert_on_target<float, double>,
                    &convert_on_target<double, float>, &convert_on_target<double, double>};
}

}  // namespace
}  // namespace truevec::frames::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace truevec::frames {

HWY_EXPORT(loops_on_target);

template <class Out, class In>
void convert_packed(const Job<Out, In>& job) {
  std::get<void (*)(const Job<Out, In>&)>(HWY_DYNAMIC_DISPATCH(loops_on_target)())(job);
}

template <class Out, class In>
TRUEVEC_OUT_OF_LINE void convert_singly(const Job<Out, In>& job) {
  using Shapes = plain::Shapes<Out>;
  const Mapping mapping = *job.mapping;  // These are copies, which no store can change.
  const auto at = [in = job.in](std::size_t i) {
    Vec3<In> v;
    std::memcpy(&v, in + 3 * i, sizeof v);
    return v;
  };
  const auto each = [out = job.out, count = job.count](auto convert) {
    for (std::size_t i = 0; i < count;) {
      const auto vectors = convert(i);
      std::memcpy(out + 3 * i, vectors.data(), sizeof vectors);
      i += vectors.size();
    }
  };
  if (job.meaning == Meaning::kDirections)
    return each([&](std::size_t i) { return Shapes::direction(mapping, at(i)); });
  if (job.meaning == Meaning::kPositions)
    return each([&](std::size_t i) { return Shapes::position(mapping, at(i)); });
  each([&](std::size_t i) {
    return Shapes::box(mapping, at(i), at(i + 1), job.meaning == Meaning::kOutwardBoxes);
  });
}

template void convert_packed(const Job<float, float>&);
template void convert_packed(const Job<float, double>&);
template void convert_packed(const Job<double, float>&);
template void convert_packed(const Job<double, double>&);

}  // namespace truevec::frames
#endif
