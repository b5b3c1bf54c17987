// What every array form does: checks its arguments, then runs its loop.
#pragma once

#include <initializer_list>

#include <truevec/status.hpp>

#include "calls/loops.hpp"
#include "calls/operand.hpp"

namespace truevec::calls {

template <class Float>
Status run(const Loop<Float>& loop, std::initializer_list<Operand> inputs, const Operand& out);

}  // namespace truevec::calls
