// Describes a user's Formula as the catalogue describes an operation.
#pragma once

#include <truevec/judge/binding.hpp>

#include "conformance/catalogue/operation.hpp"

namespace truevec::conformance::callable {

// It has a parameter for each piece, the oracle and the textbook bound, but no forms. A truth is
// the number 1 or 0. Its functions refer to the subject's program, and throw oracle::Undecided.
Operation row_of(const judging::Subject& subject);

}  // namespace truevec::conformance::callable
