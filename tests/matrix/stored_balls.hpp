// The rigid-body simulation's final state, as the oracle finds it. docs/lockstep.md says how.
#pragma once

#include "../../examples/rigid_bodies/simulation.hpp"

namespace truevec::matrix {

inline constexpr rigid_bodies::Bits kStoredBalls{
#include "../stored/rigid_bodies.inc"
};

}  // namespace truevec::matrix
