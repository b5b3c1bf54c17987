#include "simd/choice.hpp"

#ifdef TRUEVEC_WITHOUT_HIGHWAY
#define TRUEVEC_CPU_HAS(targets) false
#else
#include "simd/kept_targets.hpp"
#define TRUEVEC_CPU_HAS(targets) ((HWY_SUPPORTED_TARGETS & (targets)) != 0)
#endif

namespace truevec {
namespace {

bool cpu_has_avx2() { return TRUEVEC_CPU_HAS(HWY_AVX2 | HWY_AVX3); }

auto best_ways() noexcept {
  decltype(way_in_state) ways{};
  if (TRUEVEC_CPU_HAS(HWY_AVX3)) ways.fill(Way::kNearest);
  ways[kRoundsToNearest] = cpu_has_avx2() ? Way::kGuarded : Way::kResetting;
  ways[kDefaultFloatState] = cpu_has_avx2() ? Way::kWide : Way::kScalar;
  return ways;
}

}  // namespace

bool use_wide_calls = cpu_has_avx2();
decltype(way_in_state) way_in_state = best_ways();

void choose_calls() {
  use_wide_calls = cpu_has_avx2();
  way_in_state = best_ways();
}

}  // namespace truevec
