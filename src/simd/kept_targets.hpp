// The only Highway targets that are compiled: those that have loops here, and Highway's fallback.
// So a CPU with SVE, or whatever comes next, takes the best of these, in any release of Highway.
// Include this before any of Highway's headers.
#pragma once

#ifdef TRUEVEC_WITHOUT_AVX512
#define TRUEVEC_WIDEST_TARGET 0
#else
#define TRUEVEC_WIDEST_TARGET HWY_AVX3
// Single calls are compiled for AVX2, which Highway would drop if the flags promise more.
#if defined(__AVX512F__) && !defined(HWY_COMPILE_ONLY_STATIC) && \
    !defined(HWY_COMPILE_ALL_ATTAINABLE)
#define HWY_COMPILE_ALL_ATTAINABLE
#endif
#endif

#ifndef TRUEVEC_VECTOR_TARGETS  // A test may name fewer, for a quicker build.
#define TRUEVEC_VECTOR_TARGETS \
  (TRUEVEC_WIDEST_TARGET | HWY_AVX2 | HWY_SSE4 | HWY_NEON | HWY_NEON_WITHOUT_AES)
#endif
#define HWY_DISABLED_TARGETS (~(TRUEVEC_VECTOR_TARGETS | HWY_EMU128 | HWY_SCALAR))

#include <hwy/detect_targets.h>
#ifndef HWY_NEON_WITHOUT_AES  // Highway 1.0.3 lacks it.
#define HWY_NEON_WITHOUT_AES 0
#endif

#include <hwy/targets.h>

namespace truevec {

// Asks Highway again which single calls to use, after a test has told it what to pretend.
void choose_calls();

}  // namespace truevec
