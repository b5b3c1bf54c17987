#pragma once

#include <cstddef>
#include <ranges>
#include <type_traits>

#include <truevec/vec3_layout.hpp>

namespace truevec {

namespace detail {

// The elements are T, which may add const.
template <class Range, class T,
          class Seen = SeenAsKeepingConst<std::ranges::range_reference_t<Range>>>
concept ViewableAs = std::ranges::borrowed_range<Range> &&
    (std::is_same_v<Seen, T> || std::is_same_v<const Seen, T>);

}  // namespace detail

/// Elements that lie a fixed number of bytes apart, as in an interleaved vertex buffer. Like a span
/// it owns nothing. The elements need not be aligned.
template <class T>
class Strided {
 public:
  using Element = std::remove_const_t<T>;
  using Address = std::conditional_t<std::is_const_v<T>, const void*, void*>;

  Strided(Address first, std::size_t count, std::size_t stride_in_bytes) noexcept
      : first_(first), count_(count), stride_(stride_in_bytes) {}

  Strided(T* first, std::size_t count) noexcept : Strided(first, count, sizeof(T)) {}

  /// A span, vector or array of T, or of another library's type that is laid out as a Vec3.
  template <std::ranges::contiguous_range Range>
  requires detail::ViewableAs<Range, T>
  // NOLINTNEXTLINE(bugprone-forwarding-reference-overload): a Strided is no range.
  Strided(Range&& elements)
  noexcept : Strided(std::ranges::data(elements), std::ranges::size(elements), sizeof(T)) {}

  /// One member of each struct: Strided(vertices, &Vertex::position).
  template <std::ranges::contiguous_range Range, class Member, class Struct>
  requires std::ranges::borrowed_range<Range> && std::is_same_v<detail::SeenAs<Member>, Element>
  Strided(Range&& structs, Member Struct::*member)
  noexcept
      : Strided(std::ranges::empty(structs) ? nullptr : &(std::ranges::data(structs)->*member),
                std::ranges::size(structs), sizeof(std::ranges::range_value_t<Range>)) {}

  operator Strided<const T>() const noexcept requires(!std::is_const_v<T>) {
    return {first_, count_, stride_};
  }

  [[nodiscard]] Address data() const noexcept { return first_; }
  [[nodiscard]] std::size_t size() const noexcept { return count_; }
  [[nodiscard]] std::size_t stride() const noexcept { return stride_; }

 private:
  Address first_;
  std::size_t count_, stride_;
};

template <std::ranges::contiguous_range Range>
Strided(Range&&) -> Strided<detail::SeenAsKeepingConst<std::ranges::range_reference_t<Range>>>;

template <std::ranges::contiguous_range Range, class Member, class Struct>
Strided(Range&& structs, Member Struct::*member)
    -> Strided<detail::SeenAsKeepingConst<decltype(std::ranges::data(structs)->*member)>>;

}  // namespace truevec
