// What follows the first stage of a user's formula. It assumes the default floating-point state.
#pragma once

#include "stages/stage.hpp"
#include "symbolic/program.hpp"

namespace truevec::symbolic {

// Finds the outputs that are NaN, which is how the first stage leaves those in doubt. Returns the
// last stage that it needed.
template <class Float>
scalar::Stage settle_doubts(const Program& program, const Float* inputs, Float* outputs) noexcept;

// The exact path alone, for the same outputs.
template <class Float>
void settle_exactly(const Program& program, const Float* inputs, Float* outputs);

}  // namespace truevec::symbolic
