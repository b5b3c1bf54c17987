// Adds whole arrays to long sums, a chunk at a time in SIMD registers.
#pragma once

#include <optional>

#include "sums/long_sum.hpp"
#include "sums/mesh.hpp"

namespace truevec::sums {

using SumOfProducts = LongSum<2>;

// Elements of 1 or 3 numbers, or the products of two numbers.
struct Terms {
  Column elements;
  std::optional<Column> factors = std::nullopt;
  std::size_t count = 0, width = 1;
};

// There is a total for each number of an element. Given a slack, it may leave out the lowest bits
// of terms that differ widely in size. It then adds to the slack more than any total has lost.
template <class Float>
void add_terms(const Terms& terms, SumOfProducts* totals, double* slack = nullptr);

// The same when packed and aligned. `count` is in numbers, and `factors` may be null.
template <class Float>
struct PackedTerms {
  [[nodiscard]] PackedTerms part(std::size_t begin, std::size_t length) const {
    return {numbers + begin, factors ? factors + begin : nullptr, length, width, totals, slack};
  }

  const Float *numbers, *factors;
  std::size_t count, width;
  SumOfProducts* totals;
  double* slack;
};

template <class Float>
void add_singly(const PackedTerms<Float>& terms);

}  // namespace truevec::sums
