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

std::string suite(std::string_view name, std::string_view counts, std::string_view cases) {
  return fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n  <testsuite name=\"{}\" {}>\n{}  "
      "</testsuite>\n</testsuites>\n",
      escape_markup(name), counts, cases);
}

}  // namespace

std::string format_junit(const Report& report) {
  const std::size_t failures = report.count(Outcome::kFail), tests = report.operations.size();
  if (!report.passed() && failures == 0) return format_junit_error("no case was judged");
  std::string cases;
  for (const OperationReport& row : report.operations) {
    cases += fmt::format("    <testcase classname=\"truevec.{}\" name=\"{}\">{}</testcase>\n",
                         name_of(row.profile), row.operation->name, body_of(row));
  }
  return suite(report.subject,
               fmt::format(R"(tests="{}" failures="{}" errors="0" skipped="{}")", tests, failures,
                           tests - failures - report.count(Outcome::kPass)),
               cases);
}

std::string format_junit_error(std::string_view message) {
  return suite(
      "truevec", R"(tests="1" failures="0" errors="1" skipped="0")",
      fmt::format("    <testcase classname=\"truevec\" name=\"run\"><error>{}</error></testcase>\n",
                  escape_markup(message)));
}

}  // namespace truevec::conformance
