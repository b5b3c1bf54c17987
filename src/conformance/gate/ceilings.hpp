// What a baseline of format 2 knows of each case: a loss that it did not exceed. spec/gate.md has
// the rule that rests on this.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "conformance/judge/verdict.hpp"

namespace truevec::conformance {

// A smaller loss is what any formula can have when it is computed with twice the digits.
inline constexpr double kLeastLoss = 0x1p-12;

// A case that lost more than that.
struct LossAt {
  std::uint64_t number = 0;  // Among the cases of its operation.
  Loss loss;
};

// The least of 4, 5, 6 or 7 times a power of two that is not below the loss.
double rounded_up(double loss);

class Ceilings {
 public:
  Ceilings() = default;
  explicit Ceilings(const std::vector<LossAt>& losses);

  [[nodiscard]] double of(const LossAt& now) const;
  [[nodiscard]] double highest() const;

  // Empty if no case was beyond its bound.
  [[nodiscard]] std::string format_failures() const;
  // Throws an Error if the text is damaged.
  void parse_failures(std::uint64_t block, std::string_view text);
  [[nodiscard]] std::uint64_t block_size() const { return block_size_; }

  friend bool operator==(const Ceilings&, const Ceilings&) = default;

  double usual = kLeastLoss;      // Of every case that was within its bound, but these:
  double near_ends = kLeastLoss;  // Of the angles near 0 or pi that were.

 private:
  // Neighbours share an entry if there would be too many to keep.
  std::uint64_t block_size_ = 1;
  std::map<std::uint64_t, double> failures_;
};

}  // namespace truevec::conformance
