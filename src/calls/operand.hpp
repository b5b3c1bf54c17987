#pragma once

#include <truevec/any_array.hpp>

namespace truevec::calls {

using Operand = detail::AnyArray;
using detail::Region;

}  // namespace truevec::calls
