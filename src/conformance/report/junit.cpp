// JUnit XML, with a test case for each operation.
#include <fmt/format.h>
#include <fmt/ranges.h>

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

std::uint64_t cases_asked(const OperationReport& row) {
  return row.tally.judged.count + row.tally.outside_domain + row.tally.unsupported.count;
}

std::string test_case(std::string_view class_name, std::string_view name, double seconds,
                      std::string_view body) {
  return fmt::format(
      "    <testcase classname=\"truevec.{}\" name=\"{}\" time=\"{:.3f}\">{}</testcase>\n",
      escape_markup(class_name), name, seconds, body);
}

std::string test_cases(const Report& report, std::string_view suite) {
  std::uint64_t asked = 0;
  for (const OperationReport& row : report.operations) asked += cases_asked(row);
  std::string text;
  for (const OperationReport& row : report.operations) {
    // One start of an adapter answers many operations, so none has a time of its own.
    const double share = static_cast<double>(cases_asked(row)) / static_cast<double>(asked);
    text += test_case(fmt::format("{}.{}", suite, name_of(row.profile)), row.operation->name,
                      report.time.count() * share, body_of(row));
  }
  if (report.error.empty()) return text;
  return text +
         test_case(suite, "run", 0, fmt::format("<error>{}</error>", escape_markup(report.error)));
}

}  // namespace

std::string format_junit(const Report& report, std::string_view suite) {
  const std::size_t rows = report.operations.size(), failures = report.count(Outcome::kFail),
                    errors = report.error.empty() ? 0 : 1;
  return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<testsuites time="{0:.3f}">
  <testsuite name="{1}" tests="{2}" failures="{3}" errors="{4}" skipped="{5}" time="{0:.3f}">
    <properties>
      <property name="subject" value="{6}"/>
      <property name="cases" value="{7}"/>
    </properties>
{8}    <system-out>{9}</system-out>
  </testsuite>
</testsuites>
)",
                     report.time.count(), escape_markup(suite), rows + errors, failures, errors,
                     rows - failures - report.count(Outcome::kPass), escape_markup(report.subject),
                     escape_markup(report.cases), test_cases(report, suite),
                     escape_markup(fmt::format("{}", fmt::join(report.notes, "\n"))));
}

}  // namespace truevec::conformance
