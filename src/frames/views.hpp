// Reading, writing and checking strided views.
#pragma once

#include <cstdint>
#include <cstring>

#include <truevec/status.hpp>
#include <truevec/strided.hpp>

namespace truevec::frames {

template <class T>
std::uintptr_t address_of(Strided<T> view) {
  return reinterpret_cast<std::uintptr_t>(view.data());
}

template <class T>
bool is_array(Strided<T> view) {
  return view.stride() == sizeof(T) && address_of(view) % alignof(T) == 0;
}

template <class T>
auto read(Strided<T> view, std::size_t index) {
  typename Strided<T>::Element element;
  std::memcpy(&element, static_cast<const std::byte*>(view.data()) + index * view.stride(),
              sizeof element);
  return element;
}

template <class T>
void write(Strided<T> view, std::size_t index, const T& element) {
  std::memcpy(static_cast<std::byte*>(view.data()) + index * view.stride(), &element,
              sizeof element);
}

// Whether a loop that runs forwards, and reads each element before it writes it, loses no input.
template <class In, class Out>
bool can_run_forwards(Strided<const In> in, Strided<Out> out) {
  const std::uintptr_t from = address_of(in), to = address_of(out);
  const std::size_t last = in.size() - 1;
  if (from + last * in.stride() + sizeof(In) <= to ||
      to + last * out.stride() + sizeof(Out) <= from)
    return true;
  if (from == to) return out.stride() <= in.stride();
  if (in.stride() != out.stride()) return false;
  // Two members of the same vertices.
  const std::size_t stride = in.stride();
  const std::size_t gap = to > from ? (to - from) % stride : stride - (from - to) % stride;
  return gap >= sizeof(In) && gap + sizeof(Out) <= stride;
}

template <class In, class Out>
Status check_views(Strided<const In> in, Strided<Out> out) {
  if (in.size() != out.size()) return Status::different_lengths;
  if (out.stride() < sizeof(Out)) return Status::short_stride;
  return in.size() == 0 || can_run_forwards(in, out) ? Status::ok : Status::partial_overlap;
}

}  // namespace truevec::frames
