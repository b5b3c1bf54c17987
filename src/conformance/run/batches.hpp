// Where a run's requests come from. A batch is what one start of an adapter gets.
#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "conformance/generate/plan.hpp"
#include "conformance/text/line_reader.hpp"

namespace truevec::conformance {

// Large enough to pay for starting an interpreter, and small enough to bound the memory.
inline constexpr std::size_t kBatchSize = 14000;

// Makes its requests when it is called, so that any thread can do that work.
using Batch = std::function<std::vector<Request>()>;

// Returns the next batch, or an empty function at the end. For one thread at a time.
using BatchSource = std::function<Batch()>;

// The plan must outlive the source.
BatchSource batches_of(const Plan& plan);

// The cases of these operations in a file. A result in the file must be the oracle's.
BatchSource batches_of(LineReader& cases, std::vector<const Operation*> operations);

}  // namespace truevec::conformance
