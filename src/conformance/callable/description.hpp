// The words of a Judgement.
#pragma once

#include <string>

#include <truevec/judge.hpp>

#include "conformance/callable/trial.hpp"

namespace truevec::conformance::callable {

// One line. `left_out` counts the cases that `prepare` refused.
std::string describe_counts(const Judgement& judgement, const JudgeOptions& options,
                            std::uint64_t left_out);

// Its input, both results, and the error of its worst number. Each line starts with a line break.
std::string describe_failure(const judging::Subject& subject, Profile profile,
                             const Trial& failure);

}  // namespace truevec::conformance::callable
