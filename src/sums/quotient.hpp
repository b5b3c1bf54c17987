// The last step of every sum but the area.
#pragma once

#include "exact/digits.hpp"

namespace truevec::sums {

inline constexpr exact::Digit kDigitOne = 1;
inline constexpr exact::View kExactOne{{.count = 1}, &kDigitOne};

// top / bottom, rounded once, in any floating-point state. The bottom is no longer than a
// LongSum<4>.
template <class Float>
Float rounded_quotient(const exact::View& top, const exact::View& bottom);

}  // namespace truevec::sums
