// The suites: which operations a run has, and how their cases are drawn and judged.
#pragma once

#include <string_view>

#include "conformance/catalogue/operation.hpp"

namespace truevec::conformance {

// Baselines depend on the cases and verdicts of each suite up to this one, so those may never
// change. A new operation, family, profile or hazard opens the next suite.
inline constexpr int kLatestSuite = 2;

// Throws an Error unless the text is the number of a suite.
int suite_numbered(std::string_view text);

// Throws an Error if the operation came later.
void require_in_suite(const Operation& operation, int suite);

}  // namespace truevec::conformance
