#pragma once

#include <vector>

#include "conformance/catalogue/operation.hpp"

namespace truevec::conformance {

// Requests that differ from this one in one number, which is simpler: zero, one, positive, shorter
// or nearer to 1. Before those come shorter lists. No chain of them is endless.
std::vector<Request> simpler_requests(const Request& request);

}  // namespace truevec::conformance
