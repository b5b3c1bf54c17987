#pragma once

#include <algorithm>
#include <cstddef>

namespace truevec::calls {

// Where one block has an exact zero or tie, the next tends to have one too, and failing a stage
// costs a mispredicted branch. So the sooner a stage fails again, the longer it is skipped.
template <std::size_t Block>
class Backoff {
 public:
  template <class Stage, class Fallback>
  void run(std::size_t begin, std::size_t end, Stage stage, Fallback& fallback) {
    constexpr std::size_t kSoon = 8 * Block, kLongestSkip = 512;
    while (begin < end) {
      const std::size_t failed = stage(begin);
      if (failed == end) return;
      skip_ = failed - begin < kSoon ? std::min(4 * skip_ + 2, kLongestSkip) : skip_ / 4 + 1;
      const std::size_t resume = std::min(failed + skip_ * Block, end);
      fallback(failed, resume);
      begin = resume;
    }
  }

 private:
  std::size_t skip_ = 0;  // In blocks.
};

}  // namespace truevec::calls
