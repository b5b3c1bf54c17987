// What every array form checks before it writes.
#pragma once

#include <cstddef>
#include <functional>
#include <span>

#include <truevec/status.hpp>

namespace truevec {

// Loops run forwards and read before they write, so an output may start where an input does.
inline bool overlap_partly(std::span<const std::byte> a, std::span<const std::byte> b) {
  const std::less<> before;  // Unlike <, defined for unrelated arrays.
  return a.data() != b.data() && before(a.data(), b.data() + b.size()) &&
         before(b.data(), a.data() + a.size());
}

template <class Result, class Element>
Status check_span(std::span<Result> out, std::span<const Element> in) {
  if (in.size() != out.size()) return Status::different_lengths;
  return overlap_partly(std::as_bytes(in), std::as_bytes(out)) ? Status::partial_overlap
                                                               : Status::ok;
}

template <class Result>
Status check_span(std::span<Result> /*out*/, float /*scalar*/) {
  return Status::ok;
}

// The first fault that any argument has.
template <class Result, class... Args>
Status check_spans(std::span<Result> out, Args... args) {
  for (const Status status : {check_span(out, args)...}) {
    if (status != Status::ok) return status;
  }
  return Status::ok;
}

}  // namespace truevec
