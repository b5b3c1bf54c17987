#include "conformance/gate/drift.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/ranges.h>

#include "conformance/text/names.hpp"

namespace truevec::conformance {

Drift::Drift(const Ceilings& before, const std::vector<LossAt>& now, double tolerance,
             double waived) {
  double example_growth = 0;
  for (const LossAt& each : now) {
    const double loss = each.loss.share, ceiling = before.of(each);
    if (loss <= tolerance * ceiling || loss <= waived) {
      old_failures += loss > 1 && ceiling > 1 ? 1 : 0;
      continue;
    }
    ++(loss <= 1 ? less_accurate : ceiling > 1 ? grown_failures : new_failures);
    worst = std::max(worst, loss);
    // The early families have everyday numbers.
    if (loss / ceiling > 2 * example_growth) example = each, example_growth = loss / ceiling;
  }
}

bool Drift::is_beyond_chance(std::uint64_t judged) const {
  return new_failures + grown_failures > 0 ||
         less_accurate >= std::min(kCasesBeyondChance, 1 + judged / 64);
}

std::string Drift::describe(std::uint64_t failed_before, std::uint64_t failed_now) const {
  const std::uint64_t more = failed_now - std::min(failed_before, failed_now);
  const std::uint64_t unchanged =
      std::min(old_failures, failed_before - std::min(grown_failures, failed_before));
  std::vector<std::string> parts;
  if (new_failures > 0) parts.push_back(count_of(std::max(new_failures, more), "new failure"));
  if (grown_failures > 0) parts.push_back(count_of(grown_failures, "old failure") + " grew");
  if (less_accurate > 0)
    parts.push_back(count_of(less_accurate, "case") + " got worse within the bound");
  std::string text = fmt::format("is less accurate: {}", fmt::join(parts, ", "));
  if (unchanged > 0) text += fmt::format("; {} did not grow", count_of(unchanged, "old failure"));
  return text;
}

std::string describe_error(double share, const Loss& like) {
  if (std::isinf(share)) return "no finite answer";
  const double ulps = share * like.bound_in_ulps + like.free_ulps;
  if (like.bound_in_ulps > 0 && std::isfinite(ulps)) return fmt::format("{:.4g} ulps", ulps);
  return fmt::format("{:.3g} times the bound", share);
}

}  // namespace truevec::conformance
