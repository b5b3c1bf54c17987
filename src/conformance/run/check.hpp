// A whole run: batches go to the subject on several threads, and its answers to the judge.
#pragma once

#include <functional>
#include <map>
#include <span>
#include <vector>

#include "conformance/judge/tally.hpp"
#include "conformance/run/batches.hpp"

namespace truevec::conformance {

// What is judged: one answer for each request. It is called from several threads at once.
using Subject = std::function<std::vector<Answer>(std::span<const Request>)>;

// In the catalogue's order, since the catalogue is one array.
using Tallies = std::map<const Operation*, Tally>;

// The result, or the Error that is thrown, is the same for any number of threads.
Tallies check(const BatchSource& next_batch, const Subject& subject, Profile profile,
              unsigned threads);

unsigned default_thread_count();

}  // namespace truevec::conformance
