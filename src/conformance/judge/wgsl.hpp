// What WGSL lets a device return, by interval arithmetic. spec/shaders.md derives it.
#pragma once

#include "conformance/judge/interval.hpp"

namespace truevec::conformance::wgsl {

bool covers(const Operation& operation);

// The operation must be covered.
Intervals accepted(const Request& request);

}  // namespace truevec::conformance::wgsl
