#pragma once

namespace truevec::scalar {

// The stages of spec/method.md, in the order in which they are tried. For doubles the recheck is
// the one in pairs.
enum class Stage { kEstimate, kSpecials, kRecheck, kPairs, kExpansions, kExact };

}  // namespace truevec::scalar
