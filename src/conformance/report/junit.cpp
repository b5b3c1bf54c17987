// JUnit XML, with a test case for each operation.
#include <fmt/format.h>

#include "conformance/report/markup.hpp"
#include "conformance/report/report.hpp"

namespace truevec::conformance {
namespace {

using Outcome = OperationReport::Outcome;

std::string body_of(const OperationReport& row) {
  const std::string details = escape_markup(row.details());
  if (row.outcome() == Outcome::kFail) {
    const std::string_view problem = row.problems.front();
    return fmt::format(R"(<failure message="{}">{}</failure>)",
                       escape_markup(problem.substr(0, problem.find('\n'))), details);
  }
  if (row.outcome() != Outcome::kPass)
    return fmt::format(R"(<skipped message="{}">{}</skipped>)", name_of(row.outcome()), details);
  return fmt::format("<system-out>{} correctly rounded; worst error in ulps: {}</system-out>",
                     format_share(row.tally.correctly_rounded(), row.tally.judged.count),
                     format_worst(row));
}

}  // namespace

std::string format_junit(const Report& report) {
  std::string cases;
  for (const OperationReport& row : report.operations) {
    cases += fmt::format("    <testcase classname=\"truevec.{}\" name=\"{}\">{}</testcase>\n",
                         name_of(row.profile), row.operation->name, body_of(row));
  }
  // A run that judged nothing must not look green.
  const std::size_t failures = report.count(Outcome::kFail),
                    errors = !report.passed() && failures == 0 ? 1 : 0;
  if (errors > 0)
    cases +=
        "    <testcase classname=\"truevec\" name=\"run\"><error message=\"no case was "
        "judged\"/></testcase>\n";
  return fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
      "  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"{}\" skipped=\"{}\">\n{}  "
      "</testsuite>\n</testsuites>\n",
      escape_markup(report.subject), report.operations.size() + errors, failures, errors,
      report.operations.size() - failures - report.count(Outcome::kPass), cases);
}

}  // namespace truevec::conformance
