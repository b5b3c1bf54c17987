// The loop of every conversion that has an array form.
#pragma once

#include <cstddef>

#include <truevec/conversion.hpp>

namespace truevec::frames {

// What the vectors of an array stand for. A box is two of them.
enum class Meaning { kDirections, kPositions, kBoxes, kOutwardBoxes };

// The vectors are packed and aligned. `out` may be `in`, unless its numbers are wider.
template <class Out, class In>
struct Job {
  [[nodiscard]] Job part(std::size_t begin, std::size_t length) const {
    return {mapping, meaning, in + 3 * begin, out + 3 * begin, length};
  }

  const detail::Mapping* mapping;
  Meaning meaning;
  const In* in;
  Out* out;
  std::size_t count;
};

// It assumes the default floating-point state.
template <class Out, class In>
void convert_packed(const Job<Out, In>& job);

// The same in scalars, for whatever the blocks leave in doubt.
template <class Out, class In>
void convert_singly(const Job<Out, In>& job);

}  // namespace truevec::frames
