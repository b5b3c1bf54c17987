// A call whose result is a vector holds x, y and z in one register where the CPU has AVX2, and is
// scalar elsewhere.
#pragma once

namespace truevec {

// Highway's own dispatch would cost as much as the arithmetic. Until the library's initialisers
// have run this is false, which gives the same bits.
extern bool use_wide_calls;

// Asks Highway again, after a test has told it what to pretend.
void choose_calls();

}  // namespace truevec
