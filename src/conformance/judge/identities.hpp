// Identities that a library's answers can be held to.
#pragma once

#include <optional>
#include <vector>

#include "conformance/judge/hazards.hpp"

namespace truevec::conformance {

// Variations on a request that meet an identity's premise, such as a x a. The first, if the
// operation is symmetric, has its first two arguments swapped.
std::vector<Request> identity_probes(const Request& request);

// Those of suite 2, for any operation: with an argument repeated, zero, or the identity. `dice`
// picks the argument.
std::vector<Request> degenerate_probes(const Request& request, std::uint64_t dice);

// If the request meets a premise and the answer breaks the conclusion.
std::optional<Hazard> broken_identity(const Request& request, const Values& actual,
                                      const Expectation& expectation, int suite);

// Whether `probe` is `request` swapped, and their answers are not equal, or opposite where that is
// due.
bool breaks_symmetry(const Request& request, const Values& answer, const Request& probe,
                     const Values& probe_answer, int suite = kLatestSuite);

}  // namespace truevec::conformance
