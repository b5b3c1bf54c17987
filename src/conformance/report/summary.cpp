#include "conformance/report/summary.hpp"

#include <fmt/ranges.h>

#include "conformance/generate/shrink.hpp"
#include "conformance/report/figures.hpp"
#include "conformance/text/names.hpp"

namespace truevec::conformance {

std::vector<std::string_view> names_of(const Rows& rows) {
  std::vector<std::string_view> names;
  for (const OperationReport* row : rows) names.emplace_back(row->operation->name);
  return names;
}

std::string some_names_of(const Rows& rows, std::size_t room) {
  for (std::vector<std::string_view> names = names_of(rows);; names.pop_back()) {
    std::string text = fmt::format("{}", fmt::join(names, ", "));
    if (names.size() < rows.size()) text += fmt::format(" and {} more", rows.size() - names.size());
    if (text.size() <= room || names.size() <= 1) return text;
  }
}

Rows rows_not_covered(const Report& report) {
  Rows rows;
  for (const OperationReport& row : report.operations) {
    if (row.is_not_covered()) rows.push_back(&row);
  }
  return rows;
}

Rows rows_changed(const Report& report) {
  using enum OperationReport::Outcome;
  Rows rows = report.rows_with({kFail, kWaived, kPass, kNotJudged});
  std::erase_if(rows, [](const OperationReport* row) {
    return !row->comparison || !has_changed(*row->comparison);
  });
  return rows;
}

std::map<Hazard, HazardSummary> hazards_of(const std::vector<OperationReport>& operations) {
  std::map<Hazard, HazardSummary> found;
  for (const OperationReport& row : operations) {
    for (const auto& [hazard, finding] : row.tally.hazards) {
      auto& [rows, simplest] = found[hazard];
      const Example& example = finding.example.value();
      rows.push_back(&row);
      if (simplest == nullptr || complexity_of(example.request) < complexity_of(simplest->request))
        simplest = &example;
    }
  }
  return found;
}

std::vector<std::string> cases_left_out(const Report& report) {
  std::vector<std::string> rejected, sentences;
  std::uint64_t outside = 0;
  for (const OperationReport& row : report.operations) {
    if (row.is_not_covered()) continue;
    outside += row.tally.outside_domain;
    if (row.tally.rejected > 0)
      rejected.push_back(fmt::format("{} of {}", row.tally.rejected, row.operation->name));
  }
  if (!rejected.empty())
    sentences.push_back(fmt::format("Rejected cases: {}", fmt::join(rejected, ", ")));
  if (outside > 0) {
    sentences.push_back(fmt::format(
        "Not judged: {} outside the profile's domain, as where a usual formula overflows.",
        count_of(outside, "case")));
  }
  return sentences;
}

}  // namespace truevec::conformance
