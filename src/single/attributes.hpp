// Inlining hints. They change the speed and never a result.
#pragma once

#if defined(__GNUC__)
#define TRUEVEC_FLATTEN [[gnu::flatten]]
#define TRUEVEC_COLD_PATH [[gnu::noinline, gnu::flatten]]
#else
#define TRUEVEC_FLATTEN
#define TRUEVEC_COLD_PATH
#endif
