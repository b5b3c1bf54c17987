#pragma once

#include <array>

namespace truevec::exact {

// (n sin(theta / 2) / |n|, cos(theta / 2)), for finite n and a finite theta that is not zero.
template <class Float>
std::array<Float, 4> from_axis_angle(const std::array<Float, 3>& n, Float theta);

}  // namespace truevec::exact
