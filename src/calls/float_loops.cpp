// Compiles the loops over floats for each SIMD target.
#define TRUEVEC_FLOAT float
#define TRUEVEC_IN_PAIRS 0
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "calls/float_loops.cpp"
#include "calls/loops.inl"
