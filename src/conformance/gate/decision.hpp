// Applies the gate to one operation.
#pragma once

#include "conformance/gate/gate.hpp"

namespace truevec::conformance {

// Fills in the row's problems, waivers and comparison, and may add notes.
void decide(const Gate& gate, OperationReport& row, std::vector<std::string>& notes);

}  // namespace truevec::conformance
