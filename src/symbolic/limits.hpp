// The limits on a formula, which bound the work of its exact path on any input.
#pragma once

#include <cstddef>

namespace truevec::symbolic {

struct Program;

inline constexpr std::size_t kMostFormulaSteps = 4096;
inline constexpr int kMostRoots = 6, kMostDegree = 4096;

[[noreturn]] void refuse_too_many_steps();

// Throws std::invalid_argument, with the cause.
void require_within_limits(const Program& program);

}  // namespace truevec::symbolic
