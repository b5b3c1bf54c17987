// The arguments of the array forms that are numbers or truths. Callers rarely name these types,
// since everything that they stand for converts to them. Like spans, they own no array.
#pragma once

#include <concepts>
#include <cstddef>
#include <ranges>
#include <type_traits>

#include <truevec/strided.hpp>
#include <truevec/vec3.hpp>

namespace truevec {

namespace detail {

template <class T>
using ArgumentOf = std::conditional_t<std::is_same_v<T, float>, FloatArgument, DoubleArgument>;

template <class T>
concept Truth = sizeof(T) == 1 && !std::is_const_v<T> &&
                (std::integral<T> || std::same_as<T, std::byte>);

}  // namespace detail

/// Numbers to read: a span, vector, array or Strided view of T, or one number for every element.
template <class T>
class NumberInput {
 public:
  template <std::convertible_to<detail::ArgumentOf<T>> Number>
  NumberInput(const Number& repeated) noexcept
      : repeated_(detail::ArgumentOf<T>(repeated).value), is_repeated_(true) {}

  template <std::ranges::contiguous_range Range>
  requires detail::ViewableAs<const Range&, const T> NumberInput(const Range& numbers)
  noexcept : numbers_(numbers) {}

  NumberInput(const T* first, std::size_t count) noexcept : numbers_(first, count) {}
  NumberInput(Strided<const T> numbers) noexcept : numbers_(numbers) {}
  NumberInput(Strided<T> numbers) noexcept : numbers_(numbers) {}

 private:
  friend const T* repeated_of(const NumberInput& view) noexcept {
    return view.is_repeated_ ? &view.repeated_ : nullptr;
  }
  friend Strided<const T> numbers_of(const NumberInput& view) noexcept { return view.numbers_; }

  Strided<const T> numbers_{nullptr, 0, sizeof(T)};
  T repeated_ = 0;
  bool is_repeated_ = false;
};

/// A predicate's answers: a span, array or Strided view of bool, or bytes that become 0 or 1. A
/// std::vector<bool> holds no bools, so use a std::vector<std::uint8_t>.
class TruthOutput {
 public:
  template <detail::Truth T>
  TruthOutput(Strided<T> truths) noexcept
      : truths_(truths.data(), truths.size(), truths.stride()) {}

  template <detail::Truth T>
  TruthOutput(T* first, std::size_t count) noexcept : TruthOutput(Strided<T>(first, count)) {}

  template <std::ranges::contiguous_range Range>
  requires std::ranges::borrowed_range<Range> &&
      detail::Truth<std::remove_reference_t<std::ranges::range_reference_t<Range>>>
      // NOLINTNEXTLINE(bugprone-forwarding-reference-overload): this class is no range.
      TruthOutput(Range&& truths)
  noexcept : TruthOutput(Strided(truths)) {}

 private:
  friend Strided<unsigned char> truths_of(const TruthOutput& view) noexcept { return view.truths_; }

  Strided<unsigned char> truths_;
};

}  // namespace truevec
