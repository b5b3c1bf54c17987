// What OpenCL C lets a device of the full profile return. spec/shaders.md derives it.
#pragma once

#include "conformance/judge/interval.hpp"

namespace truevec::conformance::opencl {

bool covers(const Operation& operation);

// The oracle's, except where OpenCL prescribes another special value.
Expectation expectation_for(const Request& request);

// The operation must be covered, and the expectation the one above.
Intervals accepted(const Request& request, const Expectation& expectation);

}  // namespace truevec::conformance::opencl
