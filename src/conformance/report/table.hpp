// A run's report for the terminal.
#pragma once

#include <string>

#include "conformance/run/check.hpp"

namespace truevec::conformance {

// A row for each operation, then each failure with a command that replays it, then the verdict.
std::string format_report(const Tallies& tallies, Profile profile);

}  // namespace truevec::conformance
