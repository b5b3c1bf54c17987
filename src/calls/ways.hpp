// Which single calls have code of their own for AVX2.
#pragma once

#include "formula/patterns.hpp"

namespace truevec::calls {

// A vector gains from its three lanes, and a number in doubles from fused multiply-add.
template <class F>
constexpr bool kGainsFromLanes =
    F::kIsAlgebraic && !F::kIsPredicate &&
    (formula::treats_axes_alike(F::kTape) || (F::kIsDouble && F::kResultCount == 1));

// Whether it is compiled for each Way.
template <class F>
constexpr bool kHasWays =
    !F::kIsDouble && F::kIsAlgebraic && (kGainsFromLanes<F> || F::kTape.output_count == 1);

}  // namespace truevec::calls
