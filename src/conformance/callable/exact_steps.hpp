// A Formula's steps in the oracle's arithmetic, which shares nothing with the library's.
#pragma once

#include <vector>

#include <truevec/oracle/real.hpp>

#include "conformance/catalogue/value.hpp"
#include "symbolic/program.hpp"

namespace truevec::conformance::callable {

// The value of each step. Throws oracle::Undecided.
std::vector<oracle::Real> exact_steps(const symbolic::Program& program, const Values& arguments);

// Whether a select takes its first operand.
bool takes_first(const symbolic::Step& select, const std::vector<oracle::Real>& values);

}  // namespace truevec::conformance::callable
