#include "conformance/run/batches.hpp"

#include <algorithm>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>

#include "conformance/error.hpp"
#include "conformance/run/child.hpp"

namespace truevec::conformance {
namespace {

Batch generate_all(const Plan& plan, const std::vector<Plan::Segment>& segments) {
  Batch batch;
  batch.requests.reserve(kBatchSize);
  for (const Plan::Segment& segment : segments) {
    for (std::uint64_t i = segment.begin; i < segment.end; ++i)
      batch.requests.push_back(plan.request(segment, i));
  }
  return batch;
}

}  // namespace

BatchSource batches_of(const Plan& plan) {
  return [&plan, segments = plan.segments(), next = std::size_t{0}]() mutable -> BatchMaker {
    std::vector<Plan::Segment> parts;
    for (std::uint64_t room = kBatchSize; room > 0 && next < segments.size();) {
      Plan::Segment& rest = segments[next];
      Plan::Segment& part = parts.emplace_back(rest);
      part.end = rest.begin += std::min(room, rest.end - rest.begin);
      room -= part.end - part.begin;
      if (rest.begin == rest.end) ++next;
    }
    if (parts.empty()) return nullptr;
    return [&plan, parts] { return generate_all(plan, parts); };
  };
}

void for_each_batch(const BatchSource& source, unsigned threads,
                    const std::function<void(Batch, std::uint64_t)>& work) {
  std::mutex mutex;
  std::uint64_t taken = 0;
  std::exception_ptr failure;
  std::uint64_t failed_batch = 0;
  // It allocates nothing, since the failure may be a lack of memory.
  const auto fail = [&](std::uint64_t number, const std::exception_ptr& exception) {
    const std::scoped_lock lock(mutex);
    if (failure && failed_batch <= number) return;
    failure = exception;
    failed_batch = number;
  };
  const auto take = [&](std::uint64_t& number) {
    const std::scoped_lock lock(mutex);
    number = taken++;
    return failure ? nullptr : source();
  };
  const auto worker = [&] {
    std::uint64_t number = 0;
    try {
      while (const BatchMaker make = take(number)) work(make(), number * kBatchSize);
    } catch (...) {
      fail(number, std::current_exception());
    }
  };
  {
    std::vector<std::jthread> others;
    try {
      for (unsigned i = 1; i < threads; ++i) others.emplace_back(worker);
    } catch (const std::system_error&) {
      fail(0, std::make_exception_ptr(Error(
                  "ran out of memory or threads for {} jobs at once; use fewer --jobs", threads)));
    }
    worker();
  }
  if (failure) std::rethrow_exception(failure);
}

unsigned default_thread_count() {
  return std::clamp(std::thread::hardware_concurrency(), 1U, kMostChildren);
}

}  // namespace truevec::conformance
