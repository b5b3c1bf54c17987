// Simpler requests than a given one. No chain of them is endless, since each has less complexity.
#pragma once

#include <vector>

#include "conformance/catalogue/operation.hpp"

namespace truevec::conformance {

// How hard the numbers are to read. It grows with their digits and their distance from 1.
std::size_t complexity_of(const Request& request);

// Small steps: a shorter list, then one number that is zero, one, positive, shorter or nearer to 1.
// Equal numbers in the same place of several arguments also change together.
std::vector<Request> simpler_requests(const Request& request);

// Large steps, which round or scale many numbers at once, or keep only a part of a list.
std::vector<Request> much_simpler_requests(const Request& request);

// At most `count` requests made of everyday numbers, such as 3 and 0.1. Half keep the zeros and
// the equalities of this one. There are none if its own numbers are everyday ones.
std::vector<Request> everyday_requests(const Request& request, std::size_t count,
                                       std::uint64_t seed);

}  // namespace truevec::conformance
