#pragma once

#include <gtest/gtest.h>

#include "simd/kept_targets.hpp"

namespace truevec::test {

// Runs `body` with the library on each SIMD target that this CPU has, and on none.
template <class Body>
void for_each_target(Body body) {
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    choose_calls();
    body();
  }
  hwy::SetSupportedTargetsForTest(0);
  choose_calls();
}

}  // namespace truevec::test
