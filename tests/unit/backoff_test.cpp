// For how long an array form skips a stage that has failed.
#include "calls/backoff.hpp"

#include <algorithm>
#include <vector>

#include <gtest/gtest.h>

namespace truevec::backoff_test {
namespace {

constexpr std::size_t kBlock = 4;

// The lengths in blocks of what is skipped, if a stage always fails after it has passed `gap`
// blocks.
std::vector<std::size_t> skips_of(std::size_t start, std::size_t gap) {
  const std::size_t end = start + 1000 * kBlock;
  const auto stage = [&](std::size_t begin) { return std::min(begin + gap * kBlock, end); };
  std::vector<std::size_t> skips;
  const auto fallback = [&](std::size_t from, std::size_t to) {
    skips.push_back((to - from) / kBlock);
  };
  calls::Backoff<kBlock>().run(start, end, stage, fallback);
  return skips;
}

TEST(BackingOff, AStageThatSeldomFailsLosesOneBlockEachTime) {
  EXPECT_EQ(skips_of(0, 99), std::vector<std::size_t>(10, 1));
}

TEST(BackingOff, AStageThatKeepsFailingIsSkippedForLongerAnywhereInAnArray) {
  for (const std::size_t start : {0U, 4000U}) {
    const std::vector<std::size_t> skips = skips_of(start, 0);
    for (std::size_t i = 0; i < 3; ++i) EXPECT_LT(skips.at(i), skips.at(i + 1)) << start;
  }
}

}  // namespace
}  // namespace truevec::backoff_test
