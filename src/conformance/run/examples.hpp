// Makes a report's examples easy to read, by asking the subject about simpler ones.
#pragma once

#include "conformance/run/check.hpp"

namespace truevec::conformance {

// Replaces each failure with the simplest that the subject fails in the same way.
void shrink_failures(std::span<Example* const> failures, const Subject& subject,
                     const CheckSettings& settings);

}  // namespace truevec::conformance
