#include "conformance/gate/gate.hpp"

#include <algorithm>

#include "conformance/gate/decision.hpp"
#include "conformance/text/names.hpp"

namespace truevec::conformance {
namespace {

std::size_t count_left_out(const Baseline& baseline, const Report& report) {
  std::size_t count = baseline.records.size();
  for (const OperationReport& row : report.operations)
    count -= baseline.records.count(row.operation);
  return count;
}

// Without this, a run that lost its --baseline or --strict would read like one that has them.
void report_comparison(const Gate& gate, Report& report) {
  const auto compared = static_cast<std::size_t>(
      std::ranges::count_if(report.operations, [&](const OperationReport& row) {
        return row.tally.is_supported() && gate.baseline.records.contains(row.operation);
      }));
  if (compared == 0 && report.count(OperationReport::Outcome::kFail) == 0)
    throw Error("none of the baseline's operations is still supported, so nothing was compared");
  report.baseline = {.file = gate.baseline_file, .operations = compared, .strict = gate.strict};
  report.notes.push_back(fmt::format("Compared {} with the baseline {}, {}.",
                                     count_of(compared, "operation"), gate.baseline_file,
                                     gate.strict ? "strictly" : "not strictly"));
}

}  // namespace

void Gate::apply(Report& report) const {
  const std::size_t left_out = count_left_out(baseline, report);
  if (compares && left_out == baseline.records.size())
    throw Error("the baseline has none of this run's operations, so nothing was compared");
  for (OperationReport& row : report.operations) decide(*this, row, report.notes);
  if (left_out > 0)
    report.notes.push_back(
        fmt::format("This run left out {} of the baseline.", count_of(left_out, "operation")));
  if (compares) report_comparison(*this, report);
}

Baseline Gate::updated(Report& report) const {
  const bool has_same_cases =
      report.cases == baseline.cases && report.suite == baseline.suite && !baseline.is_outdated;
  if (!has_same_cases && count_left_out(baseline, report) > 0) {
    throw Error(
        "the baseline's other operations were recorded on other cases: {}\n"
        "  Use those options, update all its operations, or start a new file.",
        printable(baseline.cases));
  }
  Baseline result = baseline;
  result.suite = report.suite;
  result.subject = report.subject;
  result.cases = report.cases;
  for (const OperationReport& row : report.operations) {
    if (row.tally.is_supported()) {
      result.records[row.operation] =
          Record::of(row.tally, row.tally.losses(), row.profile, report.suite);
    } else if (result.records.erase(row.operation) > 0) {
      report.notes.push_back(fmt::format("Removed {} from the baseline: it is no longer supported.",
                                         row.operation->name));
    }
  }
  return result;
}

}  // namespace truevec::conformance
