// The only Highway targets that are compiled: those that have loops here, and Highway's fallback.
// So a CPU with AVX-512, SVE or whatever comes next takes AVX2 or NEON, in any release of Highway.
// Include this before any of Highway's headers.
#pragma once

#define TRUEVEC_VECTOR_TARGETS (HWY_AVX2 | HWY_SSE4 | HWY_NEON | HWY_NEON_WITHOUT_AES)
#define HWY_DISABLED_TARGETS (~(TRUEVEC_VECTOR_TARGETS | HWY_EMU128 | HWY_SCALAR))

#include <hwy/detect_targets.h>
#ifndef HWY_NEON_WITHOUT_AES  // Highway 1.0.3 lacks it.
#define HWY_NEON_WITHOUT_AES 0
#endif

#include <hwy/targets.h>
