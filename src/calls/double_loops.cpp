// Compiles the loops over doubles for each SIMD target.
#define TRUEVEC_FLOAT double
#define TRUEVEC_IN_PAIRS 1
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "calls/double_loops.cpp"
#include "calls/loops.inl"
