// Where a run's requests come from. A batch is what one start of an adapter gets.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "conformance/generate/plan.hpp"
#include "conformance/text/cases.hpp"

namespace truevec::conformance {

// Large enough to pay for starting an interpreter, and small enough to bound the memory.
inline constexpr std::size_t kBatchSize = 14000;

struct Batch {
  std::vector<Request> requests;
  std::vector<std::vector<Answer>> recorded{};  // For each result file, its answers to them.
};

// Makes a batch when it is called, so that any thread can do that work.
using BatchMaker = std::function<Batch()>;

// Returns the next one, or an empty function at the end. For one thread at a time.
using BatchSource = std::function<BatchMaker()>;

// The plan must outlive the source.
BatchSource batches_of(const Plan& plan);

struct CaseFiles {
  std::string cases;
  std::vector<std::string> results{};  // Each has one answer for each case, in order.
  bool checks_listed_results = true;   // Whether a result in `cases` must be the oracle's.
  int suite = kLatestSuite;            // A wanted case of a later one is an error.
};

// The cases of these operations.
BatchSource batches_of(const CaseFiles& files, std::vector<const Operation*> operations);

// Calls `work` with each batch and the position of its first request, on several threads. Whatever
// their number, the exception that comes out is that of the earliest batch.
void for_each_batch(const BatchSource& source, unsigned threads,
                    const std::function<void(Batch, std::uint64_t)>& work);

unsigned default_thread_count();

}  // namespace truevec::conformance
