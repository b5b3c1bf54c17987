// Reading, writing and checking strided views.
#pragma once

#include <cstdint>
#include <cstring>

#include <truevec/status.hpp>
#include <truevec/strided.hpp>

namespace truevec::batch {

template <class T>
std::uintptr_t start_of(Strided<T> view) {
  return reinterpret_cast<std::uintptr_t>(view.data());
}

template <class T>
auto* address_of(Strided<T> view, std::size_t index) {
  using Byte = std::conditional_t<std::is_const_v<T>, const std::byte, std::byte>;
  return static_cast<Byte*>(view.data()) + index * view.stride();
}

template <class T>
Strided<T> without_first(std::size_t count, Strided<T> view) {
  return {address_of(view, count), view.size() - count, view.stride()};
}

template <class T>
bool is_array(Strided<T> view) {
  return view.stride() == sizeof(T) && start_of(view) % alignof(T) == 0;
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

// For views of one length, which is not zero.
template <class A, class B>
bool are_apart(Strided<A> a, Strided<B> b) {
  const std::size_t last = a.size() - 1;
  return start_of(a) + last * a.stride() + sizeof(A) <= start_of(b) ||
         start_of(b) + last * b.stride() + sizeof(B) <= start_of(a);
}

// Whether a loop that runs forwards, and reads each element before it writes it, loses no input.
template <class In, class Out>
bool can_run_forwards(Strided<const In> in, Strided<Out> out) {
  if (are_apart(in, out)) return true;
  const std::uintptr_t from = start_of(in), to = start_of(out);
  if (from == to) return out.stride() <= in.stride();
  if (in.stride() != out.stride()) return false;
  // Two members of the same vertices.
  const std::size_t stride = in.stride();
  const std::size_t gap = to > from ? (to - from) % stride : stride - (from - to) % stride;
  return gap >= sizeof(In) && gap + sizeof(Out) <= stride;
}

template <class Out>
Status check_stride(Strided<Out> out) {
  return out.stride() < sizeof(Out) ? Status::short_stride : Status::ok;
}

template <class In, class Out>
Status check_views(Strided<const In> in, Strided<Out> out) {
  if (in.size() != out.size()) return Status::different_lengths;
  if (const Status status = check_stride(out); status != Status::ok) return status;
  return in.size() == 0 || can_run_forwards(in, out) ? Status::ok : Status::partial_overlap;
}

}  // namespace truevec::batch
