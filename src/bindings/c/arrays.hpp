// A C array, which is a pointer and a stride, as the C++ array forms take it.
#pragma once

#include <cstring>
#include <initializer_list>

#include <truevec/any_array.hpp>
#include <truevec/declare.hpp>

#include "bindings/c/errors.hpp"
#include "bindings/c/types.hpp"

namespace truevec::bindings {

struct Extent {
  const char* name;
  const void* first;
  size_t stride, size;
  bool may_repeat;
};

truevec_status check_arrays(const char* function, size_t count,
                            std::initializer_list<Extent> arrays) noexcept;

template <class CType>
struct Input : Extent {
  using Element = InCpp<CType>;

  Input(const char* its_name, const CType* elements, size_t its_stride)
      : Extent{its_name, elements, its_stride, sizeof(CType), true} {}

  [[nodiscard]] Strided<const Element> view(size_t count) const { return {first, count, stride}; }

  // It need not be aligned.
  [[nodiscard]] Element at(size_t index) const {
    Element element;
    std::memcpy(&element, static_cast<const std::byte*>(first) + index * stride, sizeof element);
    return element;
  }

  // For a count above zero. The loops prepare a repeated value once, if they are told of it.
  [[nodiscard]] auto argument(size_t count) const {
    using Argument = typename detail::Ways<Element>::Input;
    return stride == 0 ? Argument(at(0)) : Argument(view(count));
  }
};

template <class CType>
struct Output : Extent {
  using Element = InCpp<CType>;

  Output(CType* elements, size_t its_stride)
      : Extent{"out", elements, its_stride, sizeof(CType), false}, start(elements) {}

  [[nodiscard]] Strided<Element> view(size_t count) const { return {start, count, stride}; }

  void set(size_t index, const Element& element) const {
    std::memcpy(static_cast<std::byte*>(start) + index * stride, &element, sizeof element);
  }

  void* start;
};

}  // namespace truevec::bindings
