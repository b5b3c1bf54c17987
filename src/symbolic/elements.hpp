// One element of a formula's arrays, in any arrangement.
#pragma once

#include <cstring>

#include "calls/staging.hpp"
#include "symbolic/interpreter.hpp"

namespace truevec::symbolic {

// So many bytes on the stack, or on the heap for the rare formula that needs more.
template <class T, std::size_t Bytes>
class Room {
 public:
  static constexpr std::size_t kCount = Bytes / sizeof(T);

  explicit Room(std::size_t count) : heap_(count > kCount ? count : 0) {}
  [[nodiscard]] T* data() { return heap_.empty() ? stack_.data() : heap_.data(); }

 private:
  std::array<T, kCount> stack_;
  std::vector<T> heap_;
};

template <class Float>
std::size_t width_of(const detail::AnyArray& array) {
  return calls::Staged<Float>::width_of(array);
}

template <class Float>
std::byte* address_in(const detail::AnyArray& array, std::size_t index, std::size_t part) {
  if (array.is_in_components()) return array.regions()[part].at(index);
  return array.front().at(array.is_repeated() ? 0 : index) + part * sizeof(Float);
}

template <class Float>
void read_element(Arrays arrays, std::size_t index, Float* numbers) {
  for (const detail::AnyArray& array : arrays) {
    for (std::size_t part = 0; part < width_of<Float>(array); ++part)
      std::memcpy(numbers++, address_in<Float>(array, index, part), sizeof(Float));
  }
}

// One part of `count` elements.
template <class Float>
void write_part(const detail::AnyArray& array, std::size_t begin, std::size_t count,
                std::size_t part, const Float* numbers) {
  std::byte* to = address_in<Float>(array, begin, part);
  const std::size_t stride = array.front().stride;
  if (array.front().size == 1) {
    for (std::size_t i = 0; i < count; ++i, to += stride) *to = std::byte{numbers[i] > 0};
  } else if (stride == sizeof(Float)) {
    std::memcpy(to, numbers, count * sizeof(Float));
  } else {
    for (std::size_t i = 0; i < count; ++i, to += stride)
      std::memcpy(to, numbers + i, sizeof(Float));
  }
}

}  // namespace truevec::symbolic
