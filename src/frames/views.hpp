// Reading and writing strided views.
#pragma once

#include <cstring>

#include <truevec/strided.hpp>

namespace truevec::frames {

template <class T>
auto* address_of(Strided<T> view, std::size_t index) {
  using Byte = std::conditional_t<std::is_const_v<T>, const std::byte, std::byte>;
  return static_cast<Byte*>(view.data()) + index * view.stride();
}

template <class T>
Strided<T> part_of(Strided<T> view, std::size_t begin, std::size_t count) {
  return {address_of(view, begin), count, view.stride()};
}

template <class T>
auto read(Strided<T> view, std::size_t index) {
  typename Strided<T>::Element element;
  std::memcpy(&element, address_of(view, index), sizeof element);
  return element;
}

template <class T>
void write(Strided<T> view, std::size_t index, const T& element) {
  std::memcpy(address_of(view, index), &element, sizeof element);
}

}  // namespace truevec::frames
