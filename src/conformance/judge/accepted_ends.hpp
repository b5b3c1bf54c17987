// The least and the greatest answer that a profile accepts, for a runner that has no truevec.
#pragma once

#include "conformance/judge/acceptance.hpp"

namespace truevec::conformance {

// With -0 taken as less than +0. Both ends of a number are NaN if only NaN passes.
struct AcceptedEnds {
  Values low, high;
};

// The case must be judged.
AcceptedEnds accepted_ends(const Acceptance& acceptance);

}  // namespace truevec::conformance
