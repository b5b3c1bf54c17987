// How near to zero a formula can be without being zero. spec/oracle.md has the proof.
#pragma once

#include <optional>

#include "oracle/schedule.hpp"

namespace truevec::oracle {

// Whether it has no angle, sine or cosine.
bool is_algebraic(const Schedule& formula);

// An e such that the algebraic formula is zero, or at least 2^e in size. Nothing if e is too low to
// be of use.
std::optional<int> least_exponent(const Schedule& formula);

}  // namespace truevec::oracle
