// Users' formulas: one on awkward inputs, and the rigid-body simulation of examples/.
#pragma once

#include <span>

#include "states.hpp"

namespace truevec::matrix {

// Prints a line of results, after any that are wrong.
bool formulas_are_right(std::span<const State> targets, std::span<const State> modes);

}  // namespace truevec::matrix
