// The exact path of any tape: right for every input, and slow. It assumes the default
// floating-point state. It takes the outputs that are still in doubt as a set of bits. A
// slack comes out as its kind, since only its sign matters.
#pragma once

#include <span>

#include "formula/tape.hpp"

namespace truevec::exact {

template <class Float>
void settle(const formula::Tape& tape, const Float* inputs, Float* outputs, unsigned in_doubt);

}  // namespace truevec::exact
