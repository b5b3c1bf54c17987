#pragma once

#include "conformance/report/report.hpp"

namespace truevec::conformance {

// Diagnoses each operation's failures and picks one to show. Shrinks those, and the hazards'
// examples. No count changes.
void explain(std::vector<OperationReport>& rows, const Subject& subject,
             const CheckSettings& settings);

}  // namespace truevec::conformance
