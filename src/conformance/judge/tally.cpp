#include "conformance/judge/tally.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "conformance/judge/controls.hpp"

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

// Sound formulas differ in where their range ends, and in errors far below their bound.
bool is_grave(Hazard hazard, const Example& example, const Verdict& verdict) {
  using enum Hazard;
  const bool is_outside = verdict.kind == Verdict::Kind::kOutsideDomain;
  if (hazard == kNanFromFinite) return has_everyday_sizes(example.request);
  const bool can_be_slight = (hazard >= kCrossSelf && hazard <= kCosineRange) ||
                             hazard == kLostZero || hazard >= kIdentityMoves;
  return !can_be_slight || example.request.operation->is_discrete() || is_outside ||
         verdict.share > kLeastLoss;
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
  if (example.answer.kind == Answer::Kind::kRejected) ++rejected, first_rejected.add(example);
  add_hazards(example, verdict);
  if (const std::optional<int> step = magnitude_step(example.request.arguments))
    ++by_magnitude[*step][error_class(verdict)];
  if (verdict.kind == Verdict::Kind::kOutsideDomain) {
    ++outside_domain;
    bits_lost_outside += error_class(verdict);
    return;
  }
  judged.add(example, example.error);
  worst_loss.add(example, verdict.loss.share);
  most_of_bound.add(example, example.share);
  ++by_error_class[error_class(verdict)];
  if (verdict.kind == Verdict::Kind::kFailed) {
    failed.add(example, example.share);
    first_failed.add(example);
    sample(some_failures, example);
  }
}

void Tally::add_hazards(const Example& example, const Verdict& verdict) {
  for (const Hazard hazard : verdict.hazards)
    add_hazard(hazard, example, is_grave(hazard, example, verdict));
}

// The example that is kept is the one with the fewest bits to read.
void Tally::add_hazard(Hazard hazard, const Example& example, bool is_grave) {
  int spare_bits = 0;
  for (const Value& value : example.request.arguments)
    spare_bits +=
        std::min(std::countr_zero(value.bits), 8 * static_cast<int>(size_of(value.format)));
  hazards[hazard].add(example, spare_bits);
  if (is_grave)
    grave_hazards[hazard].add(example, has_everyday_sizes(example.request) ? spare_bits : -1);
}

void Tally::keep_loss(std::uint64_t position, const Verdict& verdict) {
  Stretch& stretch = stretches_.empty() ? stretches_[position] : stretches_.begin()->second;
  // To skip an input is to lose all of it.
  const Loss loss = verdict.kind == Verdict::Kind::kUnsupported
                        ? Loss{.share = std::numeric_limits<double>::infinity()}
                        : verdict.loss;
  if (loss.share > kLeastLoss) stretch.losses.push_back({stretch.count, loss});
  ++stretch.count;
}

std::vector<LossAt> Tally::losses() const {
  std::vector<LossAt> all;
  std::uint64_t earlier = 0;
  for (const auto& [position, stretch] : stretches_) {
    for (const auto& [number, loss] : stretch.losses) all.push_back({earlier + number, loss});
    earlier += stretch.count;
  }
  return all;
}

void Tally::merge(const Tally& other) {
  for (const auto finding :
       {&Tally::judged, &Tally::most_of_bound, &Tally::failed, &Tally::worst_loss,
        &Tally::first_failed, &Tally::first_rejected, &Tally::unsupported})
    (this->*finding).merge(other.*finding);
  for (const auto& [key, example] : other.some_failures) sample(some_failures, example);
  outside_domain += other.outside_domain;
  bits_lost_outside += other.bits_lost_outside;
  rejected += other.rejected;
  add_counts(by_error_class, other.by_error_class);
  for (const auto& [step, counts] : other.by_magnitude) add_counts(by_magnitude[step], counts);
  for (const auto& [hazard, finding] : other.hazards) hazards[hazard].merge(finding);
  for (const auto& [hazard, finding] : other.grave_hazards) grave_hazards[hazard].merge(finding);
  stretches_.insert(other.stretches_.begin(), other.stretches_.end());
  fingerprint.merge(other.fingerprint);
}

std::uint64_t Tally::bits_lost() const {
  std::uint64_t sum = 0;
  for (std::size_t i = 0; i < kErrorClasses; ++i) sum += i * by_error_class[i];
  return sum;
}

}  // namespace truevec::conformance
