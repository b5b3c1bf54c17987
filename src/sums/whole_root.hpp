#pragma once

#include "exact/growing.hpp"

namespace truevec::sums {

struct WholeRoot {
  exact::Growing floor;
  bool is_exact;
};

// Of a finite number that is not negative. It assumes the default floating-point state.
WholeRoot whole_root(const exact::View& square);

}  // namespace truevec::sums
