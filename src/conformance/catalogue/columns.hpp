// Requests laid out as the arrays that an array form takes.
#pragma once

#include <span>
#include <vector>

#include "conformance/catalogue/operation.hpp"

namespace truevec::conformance {

class Columns {
 public:
  // The requests are of one operation. The first supplies the arguments that all elements share.
  explicit Columns(std::span<const Request> requests);

  // Valid while this object is.
  [[nodiscard]] Arrays arrays();

  // Each request's own scalar, or nothing if the operation takes none.
  [[nodiscard]] std::span<const std::byte> scalars() const { return scalars_; }

  [[nodiscard]] Values result(std::size_t index) const;

 private:
  Request first_;
  std::vector<std::vector<std::byte>> inputs_;
  std::vector<std::byte> scalars_, output_;
};

// One element of the array that an array form wrote.
Values result_at(const std::byte* bytes, const Operation& operation);

// `request`, with the arguments that an array form shares taken from `source`.
Request with_shared_arguments(Request request, const Request& source);

// Answers each request through the array form, in SIMD lanes and never in a loop's scalar tail.
// An operation without an array form is answered by its single form, and a list from component
// arrays. A vector operation is called twice: on packed arrays with one scalar, and with an array
// of scalars and strided results. If the two differ, it throws an Error.
std::vector<Values> answer_with_array_forms(std::span<const Request> requests);

}  // namespace truevec::conformance
