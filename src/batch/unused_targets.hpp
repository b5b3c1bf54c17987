// Only targets that the tests can run are compiled. A CPU with AVX-512 or SVE takes AVX2 or NEON,
// and one with SSSE3 alone takes scalars.
#pragma once

#define TRUEVEC_UNUSED_TARGETS \
  (HWY_SSSE3 | HWY_AVX3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
