// A call whose result is a vector holds x, y and z in one register where the CPU has AVX2, and is
// scalar elsewhere.
#pragma once

#include <array>
#include <cstdint>

#include "base/float_state.hpp"

namespace truevec {

// Highway's own dispatch would cost as much as the arithmetic. Until the library's initialisers
// have run this is false, which gives the same bits.
extern bool use_wide_calls;

// How a single call on floats runs.
enum class Way : std::uint8_t {
  kResetting,  // It changes the state, and changes it back. This is right anywhere.
  kScalar,
  kWide,
  kGuarded,  // It leaves flushing on, and looks for the numbers that this would change.
  kNearest,  // The same, in AVX-512 instructions that ignore the rounding mode.
};

// For each float_state(). Until the initialisers have run, they are all the first.
extern std::array<Way, kDefaultFloatState + 1> way_in_state;

}  // namespace truevec
