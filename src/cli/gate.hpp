// The options of `check` that set up its gate.
#pragma once

#include "cli/commands.hpp"
#include "conformance/gate/gate.hpp"

namespace truevec::cli {

// It reads the baseline, if there is one.
conformance::Gate choose_gate(const CheckOptions& options);

// Throws an Error if a run of this suite cannot be compared with the gate's baseline.
void require_comparable(const conformance::Gate& gate, int suite);

// It goes through an operation's cases again: those of the files if there are any, or the plan's.
conformance::Gate::CaseFinder case_finder(conformance::Plan& plan,
                                          const conformance::CaseFiles& files,
                                          const conformance::Subject& subject,
                                          const conformance::CheckSettings& settings);

}  // namespace truevec::cli
