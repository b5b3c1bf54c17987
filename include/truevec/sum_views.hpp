// The index buffers and results of sums.hpp. Callers rarely name these types, since everything that
// they stand for converts to them. Like spans, they own nothing.
#pragma once

#include <concepts>
#include <cstddef>
#include <memory>
#include <ranges>
#include <type_traits>

#include <truevec/shape_views.hpp>
#include <truevec/strided.hpp>

namespace truevec {

namespace detail {

template <class T>
concept VertexIndex = std::integral<T> && sizeof(T) <= 8 && !std::same_as<const T, const bool>;

struct Indices {
  const void* first;
  std::size_t count, stride, size;
  bool is_signed;
};

}  // namespace detail

/// Three indices for each triangle: a span, vector, array or Strided view of any integer type.
class IndexInput {
 public:
  template <detail::VertexIndex T>
  IndexInput(Strided<T> indices) noexcept
      : indices_{indices.data(), indices.size(), indices.stride(), sizeof(T), std::is_signed_v<T>} {
  }

  template <detail::VertexIndex T>
  IndexInput(const T* first, std::size_t count) noexcept
      : IndexInput(Strided<const T>(first, count)) {}

  template <std::ranges::contiguous_range Range>
  requires detail::VertexIndex<std::ranges::range_value_t<Range>> IndexInput(const Range& indices)
  noexcept : IndexInput(std::ranges::data(indices), std::ranges::size(indices)) {}

 private:
  friend const detail::Indices& indices_of(const IndexInput& view) noexcept {
    return view.indices_;
  }

  detail::Indices indices_;
};

/// The variable that receives one result: a T, or another library's type that is laid out as one.
template <class T>
class SingleOutput {
 public:
  template <detail::WritableAs<T> Variable>
  SingleOutput(Variable& variable) noexcept : variable_(std::addressof(variable)) {}

 private:
  friend void* variable_of(const SingleOutput& view) noexcept { return view.variable_; }

  void* variable_;
};

}  // namespace truevec
