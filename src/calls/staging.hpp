// The loops take arrays that are all packed or all separated. Any other array passes through a
// buffer, a chunk at a time.
#pragma once

#include <algorithm>
#include <cstring>

#include "calls/operand.hpp"

namespace truevec::calls {

// All buffers of a call fit in this, on the stack and beside the arrays in a first-level cache.
inline constexpr std::size_t kBufferBytes = 12 * std::size_t{1024};

template <std::size_t Size>
void copy_elements(const std::byte* from, std::size_t from_stride, std::byte* to,
                   std::size_t to_stride, std::size_t count) {
  for (std::size_t i = 0; i < count; ++i)
    std::memcpy(to + i * to_stride, from + i * from_stride, Size);
}

// An operand as a loop sees it.
template <class Float>
class Staged {
 public:
  // In numbers.
  static std::size_t width_of(const Operand& operand) {
    return operand.is_in_components() || operand.front().size > sizeof(Float) ? 3 : 1;
  }

  // Whether the loop can use it where it is.
  static bool is_ready(const Operand& operand, bool packed) {
    const Region& first = operand.front();
    if (operand.is_repeated()) return packed && width_of(operand) == 1;
    return first.size >= sizeof(Float) && first.is_array_of(sizeof(Float)) &&
           (width_of(operand) == 1 || packed != operand.is_in_components());
  }

  Staged() = default;
  // The buffer has room for `chunk` elements.
  Staged(const Operand& operand, bool packed, Float* buffer, std::size_t chunk)
      : operand_(&operand),
        buffer_(is_ready(operand, packed) ? nullptr : buffer),
        chunk_(chunk),
        packed_(packed) {}

  // Appends the pointers that the loop takes.
  Float** point_at(std::size_t begin, Float** pointers) const {
    for (std::size_t part = 0; part < (packed_ ? 1 : width_of(*operand_)); ++part) {
      *pointers++ = buffer_ ? buffer_ + part * chunk_
                            : reinterpret_cast<Float*>(operand_->regions()[part].at(
                                  operand_->is_repeated() ? 0 : begin));
    }
    return pointers;
  }

  void read(std::size_t begin, std::size_t count) const {
    if (!buffer_ || (operand_->is_repeated() && begin > 0)) return;
    if (!operand_->is_repeated()) return copy<true>(begin, count);
    copy<true>(0, 1);
    if (!packed_) {
      for (std::size_t part = 0; part < width_of(*operand_); ++part)
        std::fill_n(buffer_ + part * chunk_, count, buffer_[part * chunk_]);
    }
    for (std::size_t done = 1; packed_ && done < count; done *= 2)
      std::copy_n(buffer_, 3 * std::min(done, count - done), buffer_ + 3 * done);
  }

  void write(std::size_t begin, std::size_t count) const {
    const Region out = operand_->front();
    if (out.size == 1) {
      for (std::size_t i = 0; i < count; ++i)
        *out.at(begin + i) = buffer_[i] > 0 ? std::byte{1} : std::byte{0};
    } else if (buffer_) {
      copy<false>(begin, count);
    }
  }

 private:
  template <bool Inwards, std::size_t Size>
  static void copy(std::byte* theirs, std::size_t their_stride, Float* ours, std::size_t our_stride,
                   std::size_t count) {
    auto* const bytes = reinterpret_cast<std::byte*>(ours);
    Inwards ? copy_elements<Size>(theirs, their_stride, bytes, our_stride, count)
            : copy_elements<Size>(bytes, our_stride, theirs, their_stride, count);
  }

  template <bool Inwards>
  void copy(std::size_t begin, std::size_t count) const {
    constexpr std::size_t kSize = sizeof(Float);
    const std::size_t width = width_of(*operand_);
    const Region& first = operand_->front();
    if (packed_ && first.size == 3 * kSize)
      return copy<Inwards, 3 * kSize>(first.at(begin), first.stride, buffer_, 3 * kSize, count);
    for (std::size_t part = 0; part < width; ++part) {
      copy<Inwards, kSize>(operand_->is_in_components() ? operand_->regions()[part].at(begin)
                                                        : first.at(begin) + part * kSize,
                           first.stride, buffer_ + part * (packed_ ? 1 : chunk_),
                           (packed_ ? width : 1) * kSize, count);
    }
  }

  const Operand* operand_;
  Float* buffer_;  // Null if it is ready.
  std::size_t chunk_;
  bool packed_;
};

}  // namespace truevec::calls
