#include "cli/coverage.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "cli/attitudes.hpp"
#include "conformance/catalogue/catalogue.hpp"

namespace truevec::cli {
namespace {

using conformance::Operation;
using conformance::OperationReport;

// Empty if it was judged. To have lost support since the baseline is a verdict too.
std::string_view why_not_judged(const conformance::Report& report,
                                const conformance::Operation* operation) {
  const auto row = std::ranges::find(report.operations, operation, &OperationReport::operation);
  if (row == report.operations.end()) return "the run has no case of it";
  if (row->tally.judged.count > 0 || row->outcome() == OperationReport::Outcome::kFail) return "";
  return row->tally.is_supported() ? "no case is in the profile's domain" : "it is unsupported";
}

// `why_not` gives the reason that an operation was not covered, or "". To give body frames is to
// ask for an attitude, in any format.
std::string join_gaps(std::vector<std::string> gaps, const Selection& selection,
                      std::set<const Operation*> named, std::string_view covered,
                      const std::function<std::string_view(const Operation*)>& why_not) {
  for (const std::string& name : selection.operations)
    named.insert(&conformance::operation_named(name));
  for (const Operation* operation : named) {
    if (const std::string_view cause = why_not(operation); !cause.empty())
      gaps.push_back(fmt::format("{} was named but not {}: {}", operation->name, covered, cause));
  }
  const auto is_covered_attitude = [&](const Operation& operation) {
    return operation.frame_count == 4 && why_not(&operation).empty();
  };
  if (selection.frames.size() == 4 && selection.operations.empty() &&
      std::ranges::none_of(conformance::catalogue(), is_covered_attitude))
    gaps.push_back(fmt::format("body frames were given, but no convert_attitude was {}", covered));
  return fmt::format("{}", fmt::join(gaps, "\n  "));
}

}  // namespace

std::string find_gap(const conformance::Report& report, const Selection& selection,
                     std::set<const Operation*> named) {
  std::vector<std::string> gaps;
  if (report.cases_judged() == 0 && report.count(OperationReport::Outcome::kFail) == 0)
    gaps.emplace_back("no case was judged, so nothing passed");
  for (const OperationReport& row : report.operations) {
    if (draws_bodies(selection, *row.operation) && !row.tally.conforms() && !row.problems.empty())
      gaps.push_back("some answers are wrong, but " + explain_drawn_bodies(*row.operation));
  }
  return join_gaps(std::move(gaps), selection, std::move(named), "judged",
                   [&](const Operation* operation) { return why_not_judged(report, operation); });
}

std::string find_gap(const conformance::DiffResult& result, const Selection& selection) {
  std::vector<std::string> gaps;
  if (result.compared == 0)
    gaps.emplace_back("no case was answered by both, so nothing was compared");
  for (const auto& [operation, count] : result.differences) {
    if (count > 0 && draws_bodies(selection, *operation))
      gaps.push_back("they differ, but " + explain_drawn_bodies(*operation));
  }
  return join_gaps(std::move(gaps), selection, {}, "compared", [&](const Operation* operation) {
    return result.differences.contains(operation)
               ? ""
               : "it has no case, or a subject does not support it";
  });
}

}  // namespace truevec::cli
