// JUnit XML, with a test case for each supported operation.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "conformance/report/figures.hpp"
#include "conformance/report/markup.hpp"
#include "conformance/report/summary.hpp"
#include "conformance/text/names.hpp"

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
  std::string figures = summary_of_figures(row) + '\n';
  if (row.comparison) figures += summary_of(*row.comparison) + '\n';
  return fmt::format("<system-out>{}</system-out>", escape_markup(figures));
}

std::uint64_t cases_asked(const OperationReport& row) {
  return row.tally.judged.count + row.tally.outside_domain + row.tally.unsupported.count;
}

class TestCases {
 public:
  TestCases(const Report& report, std::string_view suite) : suite_(suite) {
    std::uint64_t asked = 0;
    for (const OperationReport& row : report.operations) asked += cases_asked(row);
    // One start of an adapter answers many operations, so none has a time of its own.
    seconds_per_case_ = asked == 0 ? 0 : report.time.count() / static_cast<double>(asked);
    for (const OperationReport& row : report.operations) {
      if (row.outcome() == Outcome::kUnsupported || row.is_not_covered()) continue;
      add('.' + name_of(row.profile), row.operation->name, cases_asked(row), body_of(row));
      if (row.outcome() != Outcome::kPass && row.outcome() != Outcome::kFail) ++skipped;
    }
    skip_together("unsupported", report.rows_with({Outcome::kUnsupported}));
    skip_together("not covered", rows_not_covered(report));
    if (!report.error.empty())
      add("", "run", 0, fmt::format("<error>{}</error>", escape_markup(report.error)));
  }

  std::string text;
  std::size_t count = 0, skipped = 0;

 private:
  void add(std::string_view class_end, std::string_view name, std::uint64_t cases,
           std::string_view body) {
    ++count;
    text += fmt::format(
        "    <testcase classname=\"truevec.{}{}\" name=\"{}\" time=\"{:.3f}\">{}</testcase>\n",
        escape_markup(suite_), class_end, name, seconds_per_case_ * static_cast<double>(cases),
        body);
  }

  void skip_together(std::string_view name, const Rows& rows) {
    if (rows.empty()) return;
    std::uint64_t cases = 0;
    for (const OperationReport* row : rows) cases += cases_asked(*row);
    ++skipped;
    add("", name, cases,
        fmt::format(R"(<skipped message="{} {}">{}</skipped>)", count_of(rows.size(), "operation"),
                    name, fmt::join(names_of(rows), " ")));
  }

  std::string_view suite_;
  double seconds_per_case_ = 0;
};

}  // namespace

std::string format_junit(const Report& report, std::string_view suite) {
  const TestCases cases(report, suite);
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
                     report.time.count(), escape_markup(suite), cases.count,
                     report.count(Outcome::kFail), report.error.empty() ? 0 : 1, cases.skipped,
                     escape_markup(report.subject), escape_markup(report.cases), cases.text,
                     escape_markup(fmt::format("{}", fmt::join(report.notes, "\n"))));
}

}  // namespace truevec::conformance
