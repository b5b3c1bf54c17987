// Identities that a library's own answers can be held to, with no oracle.
#pragma once

#include <optional>
#include <vector>

#include "conformance/judge/hazards.hpp"

namespace truevec::conformance {

// Variations on a request that meet an identity's premise, such as a x a. The first, if the
// operation is symmetric, has its two vectors swapped.
std::vector<Request> identity_probes(const Request& request);

// If the request meets a premise and the answer breaks the conclusion.
std::optional<Hazard> broken_identity(const Request& request, const Values& actual);

// Whether `probe` is `request` swapped, and their answers are not equal, or opposite for `cross`.
bool breaks_symmetry(const Request& request, const Values& answer, const Request& probe,
                     const Values& probe_answer);

}  // namespace truevec::conformance
