#include "conformance/gate/ceilings.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

#include "conformance/error.hpp"

namespace truevec::conformance {
namespace {

constexpr std::size_t kMostEntries = 1024;
constexpr int kStepsPerBinade = 4, kLetters = 26;
constexpr int kEndlessStep = kStepsPerBinade * std::numeric_limits<double>::max_exponent;

// Step 0 is a loss of 1.
int step_of(double loss) {
  if (std::isinf(loss)) return kEndlessStep;
  const int exponent = std::ilogb(loss);
  return kStepsPerBinade * exponent +
         static_cast<int>(std::ceil((std::ldexp(loss, -exponent) - 1) * kStepsPerBinade));
}

double loss_at_step(int step) {
  const int part = (step % kStepsPerBinade + kStepsPerBinade) % kStepsPerBinade;
  return std::ldexp(1 + static_cast<double>(part) / kStepsPerBinade,
                    (step - part) / kStepsPerBinade);
}

std::string in_letters(int number) {
  return (number < kLetters ? "" : in_letters(number / kLetters)) +
         static_cast<char>('a' + number % kLetters);
}

}  // namespace

double rounded_up(double loss) { return loss_at_step(step_of(std::max(loss, kLeastLoss))); }

Ceilings::Ceilings(const std::vector<LossAt>& losses) {
  for (const auto& [number, loss] : losses) {
    double& ceiling = loss.share > 1 ? failures_[number] : loss.is_near_an_end ? near_ends : usual;
    ceiling = std::max(ceiling, rounded_up(loss.share));
  }
  for (; failures_.size() > kMostEntries; block_size_ *= 2) {
    std::map<std::uint64_t, double> merged;
    for (const auto& [block, ceiling] : failures_)
      merged[block / 2] = std::max(merged[block / 2], ceiling);
    failures_ = std::move(merged);
  }
}

double Ceilings::of(const LossAt& now) const {
  const auto found = failures_.find(now.number / block_size_);
  if (found != failures_.end()) return found->second;
  return now.loss.is_near_an_end ? near_ends : usual;
}

double Ceilings::highest() const {
  double most = std::max(usual, near_ends);
  for (const auto& [block, ceiling] : failures_) most = std::max(most, ceiling);
  return most;
}

// Each entry is the count of blocks that it skips, in digits, and then its step, in letters.
std::string Ceilings::format_failures() const {
  std::string text;
  std::uint64_t next = 0;
  for (const auto& [block, ceiling] : failures_) {
    text += std::to_string(block - next) + in_letters(step_of(ceiling));
    next = block + 1;
  }
  return text;
}

void Ceilings::parse_failures(std::uint64_t block, std::string_view text) {
  const auto require = [](bool holds) {
    if (!holds) throw Error("the list of failures is damaged");
  };
  require(block > 0 && failures_.empty() && !text.empty());
  block_size_ = block;
  const char *at = text.data(), *const end = at + text.size();
  for (std::uint64_t next = 0; at != end;) {
    std::uint64_t skipped = 0;
    const auto digits = std::from_chars(at, end, skipped);
    require(digits.ec == std::errc() && skipped < ~next);
    int step = 0;
    for (at = digits.ptr; at != end && *at >= 'a' && *at <= 'z' && step <= kEndlessStep; ++at)
      step = step * kLetters + (*at - 'a');
    require(step > 0 && step <= kEndlessStep);
    failures_[next + skipped] = loss_at_step(step);
    next += skipped + 1;
  }
}

}  // namespace truevec::conformance
