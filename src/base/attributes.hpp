// Inlining hints. They change the speed and never a result.
#pragma once

// Clang would inline even in an unoptimised build, which only makes that slow to compile.
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define TRUEVEC_FLATTEN [[gnu::flatten]]
#define TRUEVEC_OUT_OF_LINE [[gnu::noinline, gnu::flatten]]
#define TRUEVEC_NO_INLINE [[gnu::noinline]]
#else
#define TRUEVEC_FLATTEN
#define TRUEVEC_OUT_OF_LINE
#define TRUEVEC_NO_INLINE
#endif
