// Bounds on a formula, at whatever precision it takes.
#pragma once

#include <optional>

#include "oracle/node.hpp"

namespace truevec::oracle {

// Bounds on a new branch that leave out zero, or nothing if it is exactly zero. Throws Undecided.
std::optional<Bounds> bounds_apart_from_zero(const Branch& branch);

// Bounds on a finished branch whose width is at most 2^-bits of it.
Bounds bounds_within(const Branch& branch, int bits);

}  // namespace truevec::oracle
