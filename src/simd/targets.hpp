// Which instruction sets the library is compiled for. A source file names itself in
// HWY_TARGET_INCLUDE and then includes this, and Highway includes that file again for each target,
// with HWY_NAMESPACE naming it. So there is no include guard.

#ifndef TRUEVEC_WITHOUT_HIGHWAY

#include "simd/kept_targets.hpp"

#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// The emulated targets are no faster than scalars, and demote an overflow to the largest float.
#undef TRUEVEC_LANES
#undef TRUEVEC_TARGET_NAME
#if HWY_TARGET == HWY_AVX3
#define TRUEVEC_LANES 8
#define TRUEVEC_TARGET_NAME "AVX-512"
#elif HWY_TARGET == HWY_AVX2
#define TRUEVEC_LANES 4
#define TRUEVEC_TARGET_NAME "AVX2"
#elif HWY_TARGET == HWY_SSE4
#define TRUEVEC_LANES 2
#define TRUEVEC_TARGET_NAME "SSE4"
#elif HWY_HAVE_FLOAT64 && (HWY_TARGET & (HWY_NEON | HWY_NEON_WITHOUT_AES))
#define TRUEVEC_LANES 2
#define TRUEVEC_TARGET_NAME "NEON"
#else
#define TRUEVEC_LANES 1
#define TRUEVEC_TARGET_NAME "scalar"
#endif

// Whether a target has room for a whole vector of doubles in one register.
#define TRUEVEC_HAS_WIDE ((HWY_TARGETS & HWY_AVX2) != 0)

#else

#define TRUEVEC_LANES 1
#define TRUEVEC_TARGET_NAME "scalar"
#define TRUEVEC_HAS_WIDE 0
#define HWY_NAMESPACE portable
#define HWY_BEFORE_NAMESPACE() static_assert(true)
#define HWY_AFTER_NAMESPACE() static_assert(true)
#define HWY_EXPORT(function) static_assert(true)
#define HWY_DYNAMIC_DISPATCH(function) portable::function
#define HWY_ONCE 1

#endif
