#include "cli/coverage.hpp"

#include <algorithm>

#include <fmt/ranges.h>

namespace truevec::cli {
namespace {

using conformance::OperationReport;

// Empty if it was judged. To have lost support since the baseline is a verdict too.
std::string_view why_not_judged(const conformance::Report& report,
                                const conformance::Operation* operation) {
  const auto row = std::ranges::find(report.operations, operation, &OperationReport::operation);
  if (row == report.operations.end()) return "the run has no case of it";
  if (row->tally.judged.count > 0 || row->outcome() == OperationReport::Outcome::kFail) return "";
  return row->tally.is_supported() ? "no case is in the profile's domain" : "it is unsupported";
}

}  // namespace

std::string find_gap(const conformance::Report& report,
                     const std::set<const conformance::Operation*>& named) {
  std::vector<std::string> gaps;
  if (report.cases_judged() == 0 && report.count(OperationReport::Outcome::kFail) == 0)
    gaps.emplace_back("no case was judged, so nothing passed");
  for (const conformance::Operation* operation : named) {
    if (const std::string_view cause = why_not_judged(report, operation); !cause.empty())
      gaps.push_back(fmt::format("{} was named but not judged: {}", operation->name, cause));
  }
  return fmt::format("{}", fmt::join(gaps, "\n  "));
}

}  // namespace truevec::cli
