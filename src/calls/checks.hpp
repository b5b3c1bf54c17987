// Whether an array form may write its output.
#pragma once

#include <truevec/any_array.hpp>
#include <truevec/status.hpp>

namespace truevec::calls {

// For regions of one length.
inline bool are_apart(const detail::Region& a, const detail::Region& b) {
  const std::size_t last = a.count - 1;
  return a.count == 0 || a.start() + last * a.stride + a.size <= b.start() ||
         b.start() + last * b.stride + b.size <= a.start();
}

// Whether a loop that runs forwards, and reads each element before it writes it, loses no input.
inline bool can_run_forwards(const detail::Region& in, const detail::Region& out) {
  if (are_apart(in, out)) return true;
  const std::uintptr_t from = in.start(), to = out.start();
  if (from == to) return out.stride <= in.stride;
  if (in.stride != out.stride) return false;
  // Two members of the same vertices.
  const std::size_t gap = to > from ? (to - from) % in.stride : in.stride - (from - to) % in.stride;
  return gap >= in.size && gap + out.size <= in.stride;
}

// The components of `out` may not lie over each other, nor over a different component of `in`.
inline Status check_components(const detail::AnyArray& in, const detail::AnyArray& out) {
  for (std::size_t i = 0; i < 3; ++i) {
    for (std::size_t j = 0; j < 3; ++j) {
      if (in.regions()[i].count != out.regions()[j].count) return Status::different_lengths;
      if (i != j && !are_apart(in.regions()[i], out.regions()[j])) return Status::partial_overlap;
    }
  }
  return Status::ok;
}

inline Status check(const detail::AnyArray& in, const detail::AnyArray& out) {
  if (const Status own = out.is_in_components() ? check_components(out, out) : Status::ok;
      own != Status::ok)
    return own;
  for (const detail::Region& to : out.regions()) {
    for (const detail::Region& from : in.regions()) {
      if (!in.is_repeated() && from.count != to.count) return Status::different_lengths;
      if (to.stride < to.size) return Status::short_stride;
      if (!in.is_repeated() && !can_run_forwards(from, to)) return Status::partial_overlap;
    }
  }
  return in.is_in_components() && out.is_in_components() ? check_components(in, out) : Status::ok;
}

}  // namespace truevec::calls
