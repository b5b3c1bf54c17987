// The exact path of frame conversions. It assumes the default floating-point state.
#pragma once

#include <array>
#include <compare>

#include <truevec/conversion.hpp>

namespace truevec::exact {

// (x - before) k + after, as a float or a double.
template <class Float>
Float rescale(double x, double before, double after, const detail::Factor& k);

// How x k compares with `other`.
std::partial_ordering compare_rescaled(double x, const detail::Factor& k, double other);

// The sum of the terms over sqrt(n), for n from 1 to 4.
template <class Float>
Float sum_over_root(const std::array<double, 4>& terms, int n);

}  // namespace truevec::exact
