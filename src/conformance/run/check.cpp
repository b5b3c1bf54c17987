#include "conformance/run/check.hpp"

#include <algorithm>
#include <exception>
#include <mutex>
#include <thread>

#include "conformance/run/child.hpp"

namespace truevec::conformance {
namespace {

class Run {
 public:
  Run(const BatchSource& next_batch, const Subject& subject, Profile profile)
      : next_batch_(next_batch), subject_(subject), profile_(profile) {}

  void work() {
    std::uint64_t number = 0;
    try {
      while (const Batch batch = take_batch(number)) judge_batch(batch(), number);
    } catch (...) {
      const std::scoped_lock lock(mutex_);
      failures_.emplace(number, std::current_exception());
    }
  }

  Tallies finish() {
    if (!failures_.empty()) std::rethrow_exception(failures_.begin()->second);
    return std::move(tallies_);
  }

 private:
  Batch take_batch(std::uint64_t& number) {
    const std::scoped_lock lock(mutex_);
    number = batches_taken_++;
    return failures_.empty() ? next_batch_() : nullptr;
  }

  void judge_batch(const std::vector<Request>& requests, std::uint64_t number) {
    const std::vector<Answer> answers = subject_(requests);
    Tallies tallies;
    for (std::size_t i = 0; i < requests.size(); ++i) {
      tallies[requests[i].operation].add(requests[i], answers[i],
                                         judge(profile_, requests[i], answers[i]),
                                         number * kBatchSize + i);
    }
    const std::scoped_lock lock(mutex_);
    for (const auto& [operation, tally] : tallies) tallies_[operation].merge(tally);
  }

  const BatchSource& next_batch_;
  const Subject& subject_;
  Profile profile_;

  std::mutex mutex_;
  std::uint64_t batches_taken_ = 0;
  Tallies tallies_;
  std::map<std::uint64_t, std::exception_ptr> failures_;  // By batch.
};

}  // namespace

Tallies check(const BatchSource& next_batch, const Subject& subject, Profile profile,
              unsigned threads) {
  Run run(next_batch, subject, profile);
  {
    std::vector<std::jthread> helpers;
    for (unsigned i = 1; i < threads; ++i) helpers.emplace_back([&] { run.work(); });
    run.work();
  }
  return run.finish();
}

unsigned default_thread_count() {
  return std::clamp(std::thread::hardware_concurrency(), 1U, kMostChildren);
}

}  // namespace truevec::conformance
