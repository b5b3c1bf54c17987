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
    const double loss = each.loss.share, ceiling = before.of(each.number);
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

std::string Drift::describe() const {
  std::vector<std::string> parts;
  if (new_failures > 0) parts.push_back(count_of(new_failures, "new failure"));
  if (grown_failures > 0) parts.push_back(count_of(grown_failures, "old failure") + " grew");
  if (less_accurate > 0)
    parts.push_back(count_of(less_accurate, "case") + " got worse within the bound");
  std::string text = fmt::format("is less accurate: {}", fmt::join(parts, ", "));
  if (old_failures > 0)
    text += fmt::format("; {} did not grow", count_of(old_failures, "old failure"));
  return text;
}

std::string describe_error(double loss, double bound_in_ulps) {
  if (std::isinf(loss)) return "no finite answer";
  const double ulps = loss * bound_in_ulps + 0.5;
  if (bound_in_ulps > 0 && std::isfinite(ulps)) return fmt::format("{:.4g} ulps", ulps);
  return fmt::format("{:.3g} times the bound", loss);
}

}  // namespace truevec::conformance
