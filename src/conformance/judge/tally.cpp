#include "conformance/judge/tally.hpp"

#include <algorithm>
#include <cmath>

namespace truevec::conformance {
namespace {

using Counts = std::array<std::uint64_t, kErrorClasses>;

std::size_t error_class(const Verdict& verdict) {
  if (verdict.correctly_rounded) return 0;
  std::size_t found = 1;
  double limit = 1;
  while (verdict.error > limit && found + 1 < kErrorClasses) ++found, limit *= 2;
  return found;
}

std::optional<int> magnitude_step(const Values& arguments) {
  double largest = 0;
  for (const Value& value : arguments) largest = std::max(largest, std::abs(value.to_double()));
  if (largest == 0 || !all_finite(arguments)) return std::nullopt;
  const MagnitudeSteps steps = magnitude_steps(arguments.front().format);
  return (std::ilogb(largest) - steps.least) / steps.width * steps.width + steps.least;
}

void add_counts(Counts& sum, const Counts& more) {
  std::transform(sum.begin(), sum.end(), more.begin(), sum.begin(), std::plus<>());
}

void keep_if_higher(Finding& finding, const Example& example, double rank) {
  if (!finding.example || rank > finding.highest_rank ||
      (rank == finding.highest_rank && example.position < finding.example->position)) {
    finding.example = example;
    finding.highest_rank = rank;
  }
}

// Keeps those with the least hashes.
void sample(std::map<std::uint64_t, Example>& kept, const Example& example) {
  constexpr std::size_t kMostSampled = 64;
  const std::uint64_t key = Fingerprint::key_of(example.request);
  if (kept.size() == kMostSampled && key > kept.rbegin()->first) return;
  kept.emplace(key, example);
  if (kept.size() > kMostSampled) kept.erase(std::prev(kept.end()));
}

}  // namespace

void Finding::add(const Example& candidate, double rank) {
  ++count;
  keep_if_higher(*this, candidate, rank);
}

void Finding::merge(const Finding& other) {
  count += other.count;
  if (other.example) keep_if_higher(*this, *other.example, other.highest_rank);
}

void Tally::add(const Example& example, const Verdict& verdict) {
  fingerprint.add(example.request, example.answer);
  if (verdict.kind == Verdict::Kind::kUnsupported) return unsupported.add(example);
  if (example.answer.kind == Answer::Kind::kRejected) ++rejected;
  for (const Hazard hazard : verdict.hazards) add_hazard(hazard, example);
  if (const std::optional<int> step = magnitude_step(example.request.arguments))
    ++by_magnitude[*step][error_class(verdict)];
  if (verdict.kind == Verdict::Kind::kOutsideDomain) {
    ++outside_domain;
    bits_lost_outside += error_class(verdict);
    return;
  }
  judged.add(example, example.error);
  most_of_bound.add(example, example.share);
  ++by_error_class[error_class(verdict)];
  if (verdict.kind == Verdict::Kind::kFailed) {
    failed.add(example, example.share);
    first_failed.add(example);
    sample(some_failures, example);
  }
}

// The example that is kept is the one with the fewest bits to read.
void Tally::add_hazard(Hazard hazard, const Example& example) {
  int spare_bits = 0;
  for (const Value& value : example.request.arguments)
    spare_bits +=
        std::min(std::countr_zero(value.bits), 8 * static_cast<int>(size_of(value.format)));
  hazards[hazard].add(example, spare_bits);
}

void Tally::merge(const Tally& other) {
  for (const auto finding : {&Tally::judged, &Tally::most_of_bound, &Tally::failed,
                             &Tally::first_failed, &Tally::unsupported})
    (this->*finding).merge(other.*finding);
  for (const auto& [key, example] : other.some_failures) sample(some_failures, example);
  outside_domain += other.outside_domain;
  bits_lost_outside += other.bits_lost_outside;
  rejected += other.rejected;
  add_counts(by_error_class, other.by_error_class);
  for (const auto& [step, counts] : other.by_magnitude) add_counts(by_magnitude[step], counts);
  for (const auto& [hazard, finding] : other.hazards) hazards[hazard].merge(finding);
  fingerprint.merge(other.fingerprint);
}

std::uint64_t Tally::bits_lost() const {
  std::uint64_t sum = 0;
  for (std::size_t i = 0; i < kErrorClasses; ++i) sum += i * by_error_class[i];
  return sum;
}

}  // namespace truevec::conformance
