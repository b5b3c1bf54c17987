// Arranges cases as calls.
#pragma once

#include <span>
#include <vector>

#include "cases.hpp"
#include "forms.hpp"

namespace truevec::matrix {

// The arguments of one call, and what it must give.
struct Batch {
  std::vector<const Case*> rows;  // Where each element's arguments come from.
  const Case* shared;             // Where the frames and scalars do. Null if the rows share none.
  std::vector<Frame> frames;
  std::vector<Bytes> columns;
  Bytes expected;
};

// One for each case. Throws std::runtime_error if a case does not fit the forms.
std::vector<Batch> single_batches(const Forms& forms, std::span<const Case> cases);

// Every case is in one of them, and inside a whole SIMD block.
std::vector<Batch> array_batches(const Forms& forms, std::span<const Case> cases);

// Each makes its Conversions anew, since that is arithmetic too.
Bytes call_single_form(const Forms& forms, const Batch& batch);
Bytes call_array_form(const Forms& forms, const Batch& batch);

}  // namespace truevec::matrix
