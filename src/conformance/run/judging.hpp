// One batch, from the subject's answers to their tallies.
#pragma once

#include "conformance/run/check.hpp"

namespace truevec::conformance {

// `position` is that of its first request in the run.
Tallies judge_batch(Batch batch, std::uint64_t position, const Subject& subject,
                    const CheckSettings& settings);

}  // namespace truevec::conformance
