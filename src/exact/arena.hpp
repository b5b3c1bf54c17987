#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <span>
#include <vector>

namespace truevec::exact {

// Memory on the stack that is handed out in order. It has room for each formula of vectors.hpp on
// any input. A larger one may go on to the heap.
class Arena {
 public:
  template <class T>
  std::span<T> take(std::size_t count) {
    const std::size_t size = (count * sizeof(T) + kAlignment - 1) / kAlignment * kAlignment;
    const std::size_t start = used_;
    used_ += size;
    auto* const first = reinterpret_cast<T*>(
        used_ <= bytes_.size() ? bytes_.data() + start : heap_.emplace_back(size).data());
    std::uninitialized_default_construct_n(first, count);
    return {first, count};
  }

  // Whatever `work` takes is given back afterwards.
  auto briefly(auto work) {
    const std::size_t used = used_, blocks = heap_.size();
    const auto result = work();
    used_ = used;
    heap_.resize(blocks);
    return result;
  }

 private:
  static constexpr std::size_t kAlignment = alignof(double);

  alignas(kAlignment) std::array<std::byte, 30 * std::size_t{1024}> bytes_;
  std::size_t used_ = 0;
  std::vector<std::vector<std::byte>> heap_;
};

}  // namespace truevec::exact
