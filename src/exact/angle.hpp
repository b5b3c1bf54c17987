#pragma once

#include "exact/digits.hpp"

namespace truevec::exact {

// The angle of the point (x, y), for finite x and y >= 0, where that angle is more than zero.
template <class Float>
Float angle(const View& y_squared, const View& x);

}  // namespace truevec::exact
