// The first stage of mesh_area: each root is estimated, and the estimates are added exactly.
#pragma once

#include "sums/long_sum.hpp"
#include "sums/mesh.hpp"

namespace truevec::sums {

// A bound on the relative error, from spec/sums.md. No term is negative, so it holds for any number
// of them.
template <class Float>
inline constexpr double kAreaError = sizeof(Float) == 4 ? 0x1p-48 : 0x1p-96;

// Of the sum of |K|. It is exact if that is zero, infinite or NaN. It assumes the default
// floating-point state.
template <class Float>
LongSum<4> estimate_doubled_area(const Mesh<Float>& mesh);

}  // namespace truevec::sums
