#pragma once

#include <gtest/gtest.h>
#include <hwy/targets.h>

namespace truevec::test {

// Runs `body` with the array forms on each SIMD target that this CPU has, and on none.
template <class Body>
void for_each_target(Body body) {
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    body();
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace truevec::test
