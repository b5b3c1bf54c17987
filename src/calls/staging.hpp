// The loops take arrays that are all packed or all separated. Any other array passes through a
// buffer, a chunk at a time.
#pragma once

#include <algorithm>
#include <cstring>

#include <truevec/any_array.hpp>

#include "stages/shaped.hpp"

namespace truevec::calls {

// All buffers of a call fit in this, on the stack and beside the arrays in a first-level cache.
inline constexpr std::size_t kBufferBytes = 12 * std::size_t{1024};

// An operand as a loop sees it.
template <class Float>
class Staged {
 public:
  // In numbers.
  static std::size_t width_of(const detail::AnyArray& operand) {
    return operand.is_in_components() ? 3
                                      : (operand.front().size + sizeof(Float) - 1) / sizeof(Float);
  }

  // Whether the loop can use it where it is.
  static bool is_ready(const detail::AnyArray& operand, bool packed) {
    const detail::Region& first = operand.front();
    if (operand.is_repeated()) return packed && width_of(operand) != 3;
    return first.size >= sizeof(Float) && first.is_array_of(sizeof(Float)) &&
           (width_of(operand) == 1 || packed != operand.is_in_components());
  }

  Staged() = default;
  // The buffer has room for `chunk` elements.
  Staged(const detail::AnyArray& operand, bool packed, Float* buffer, std::size_t chunk)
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
    const detail::Region out = operand_->front();
    if (out.size == 1) {  // A truth's 0 and 1 are a sign's too.
      write_signs(buffer_, count, out.at(begin), out.stride);
    } else if (buffer_) {
      copy<false>(begin, count);
    }
  }

 private:
  static void write_signs(const Float* numbers, std::size_t count, std::byte* signs,
                          std::size_t stride) {
    const auto each = [&](std::size_t step) {
      for (std::size_t i = 0; i < count; ++i)
        signs[i * step] = static_cast<std::byte>(scalar::as_sign(numbers[i]));
    };
    stride == 1 ? each(1) : each(stride);  // The first is vectorised.
  }

  // `Count` numbers of each element, between their array and every `Step`th of ours.
  template <bool Inwards, std::size_t Count, std::size_t Step>
  static void copy(std::byte* theirs, std::size_t stride, Float* ours, std::size_t elements) {
    for (Float* const end = ours + Step * elements; ours != end; ours += Step, theirs += stride)
      Inwards ? std::memcpy(ours, theirs, Count * sizeof(Float))
              : std::memcpy(theirs, ours, Count * sizeof(Float));
  }

  template <bool Inwards>
  void copy(std::size_t begin, std::size_t count) const {
    const detail::Region& first = operand_->front();
    if (packed_ && first.size > sizeof(Float))
      return copy<Inwards, 3, 3>(first.at(begin), first.stride, buffer_, count);
    for (std::size_t part = 0; part < width_of(*operand_); ++part) {
      std::byte* const theirs = operand_->is_in_components()
                                    ? operand_->regions()[part].at(begin)
                                    : first.at(begin) + part * sizeof(Float);
      packed_ && operand_->is_in_components()
          ? copy<Inwards, 1, 3>(theirs, first.stride, buffer_ + part, count)
          : copy<Inwards, 1, 1>(theirs, first.stride, buffer_ + part * chunk_, count);
    }
  }

  const detail::AnyArray* operand_;
  Float* buffer_;  // Null if it is ready.
  std::size_t chunk_;
  bool packed_;
};

}  // namespace truevec::calls
