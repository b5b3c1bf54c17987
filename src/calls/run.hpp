// What every array form does: checks its arguments, then runs its loop.
#pragma once

#include <initializer_list>

#include <truevec/any_array.hpp>
#include <truevec/status.hpp>

#include "calls/loops.hpp"

namespace truevec::calls {

template <class Float>
Status run(const Loop<Float>& loop, std::initializer_list<detail::AnyArray> inputs,
           const detail::AnyArray& out);

}  // namespace truevec::calls
