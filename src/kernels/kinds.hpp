// The kinds of kernel, which tell the single and array forms how to run one.
#pragma once

#include <concepts>

namespace truevec {

// The kernel takes one component of each vector.
struct Componentwise {};

// IEEE 754 rounds it correctly in binary32.
struct Native : Componentwise {};

// The kernel encloses a slack, and the predicate is true if the slack is not negative.
struct Predicate {};

template <class Kernel, class Kind>
concept OfKind = std::derived_from<Kernel, Kind>;

}  // namespace truevec
