#include "simd/choice.hpp"

#ifndef TRUEVEC_WITHOUT_HIGHWAY
#include "simd/kept_targets.hpp"
#endif

namespace truevec {
namespace {

bool cpu_has_avx2() {
#ifdef TRUEVEC_WITHOUT_HIGHWAY
  return false;
#else
  return (HWY_SUPPORTED_TARGETS & (HWY_AVX2 | HWY_AVX3)) != 0;
#endif
}

}  // namespace

bool use_wide_calls = cpu_has_avx2();

void choose_calls() { use_wide_calls = cpu_has_avx2(); }

}  // namespace truevec
