// What the reports make of a gate's findings, and how their examples are shrunk.
#include "conformance/report/report.hpp"

#include <gmock/gmock.h>

#include "conformance/generate/shrink.hpp"
#include "conformance/report/figures.hpp"
#include "support/generators.hpp"

namespace truevec::test::report_test {
namespace {

using conformance::Answer;
using conformance::Report;
using conformance::Value;
using testing::HasSubstr;
using testing::Not;

// A library that is exact, but for the answers that `spoil` changes.
struct Library {
  Report report_on(const char* line, const conformance::CheckSettings& settings = {}) {
    const conformance::Subject subject{.ask = [this](std::span<const Request> requests) {
      ++starts;
      std::vector<Answer> answers;
      for (const Request& request : requests) answers.push_back(answer_to(request));
      return answers;
    }};
    const Request request = request_from(line);
    const auto verdict = judge(settings.profile, request, answer_to(request));
    conformance::Tallies tallies;
    tallies[request.operation].add({request, answer_to(request), verdict.error, 0, verdict.share},
                                   verdict);
    return {tallies, subject, settings};
  }

  std::string shrunk(const char* line) {
    return format_request(report_on(line, {.profile = conformance::Profile::kExact})
                              .operations.at(0)
                              .failure.value()
                              .request,
                          conformance::Notation::kDecimal);
  }

  [[nodiscard]] Answer answer_to(const Request& request) const {
    Answer answer{.result = oracle_result(request)};
    spoil(request.arguments, answer.result);
    return answer;
  }

  void (*spoil)(const Values& arguments, Values& result);
  int starts = 0;
};

void skip_if_near_unit(const Values& v, Values& result) {
  if (std::abs(std::hypot(v[0].to_double(), v[1].to_double(), v[2].to_double()) - 1) < 5e-5)
    result = v;
}

// Spec: check.shrinking
TEST(Shrinking, KeepsWhatAShortcutDependsOn) {
  EXPECT_EQ(Library{skip_if_near_unit}.shrunk("normalize 0.2672719 0.5345438 0.8018158"),
            "normalize 0 0 1.00004");
}

// Spec: check.shrinking
TEST(Shrinking, ChangesManyNumbersInOneStartOfTheAdapter) {
  Library library{[](const Values& x, Values& result) {
    if (x[0] == Value(1.2345678f)) result[0] = Value(std::numeric_limits<float>::quiet_NaN());
  }};
  EXPECT_EQ(library.shrunk("transform_point 1.2345678 2.5 3.5 4.5 5.5 6.5 7.5 8.5 9.5 1.5 2.6 3.6 "
                           "4.6 5.6 6.6"),
            "transform_point 1.2345678 0 0 0 0 0 0 0 0 0 0 0  0 0 0");
  EXPECT_LE(library.starts, 5);
}

// Spec: check.shrinking
TEST(Shrinking, DoesNotTradeAFailureForOneOfAnotherKind) {
  Library library{[](const Values& v, Values& result) {
    result[0] = Value(v[0].to_double() > 100 ? -result[0].as<float>() : 0.5f);
  }};
  EXPECT_THAT(library.shrunk("length 123.456 7.89 1.23"),
              testing::MatchesRegex("length .00 0 0|length 120 0 0"));
}

// Spec: check.shrinking
TEST(Shrinking, KeepsTheCauseOfAHazard) {
  // Along an axis it is wrong at any size.
  Library library{[](const Values& v, Values& result) {
    if (result[0].to_double() < 1e-20 || std::count(v.begin(), v.end(), Value(0.0f)) == 2)
      result[0] = Value(0.0f);
  }};
  const Report report = library.report_on("length 1.234e-30 2.345e-30 3.456e-30");
  const auto& hazards = report.operations.at(0).tally.hazards;
  const Values& shrunk = hazards.at(conformance::Hazard::kUnderflow).example->request.arguments;
  EXPECT_EQ(std::count(shrunk.begin(), shrunk.end(), Value(0.0f)), 1);
}

// Spec: check.shrinking
TEST(Shrinking, Ends) {
  for (const char* line : {"lerp -1.234e-30 inf nan  -1.234e-30 -0 5e37  0.123456",
                           "reflect:f64 1e300 -1e-300 0.1  0 4.9e-324 0", "sum 1 2 3  1 2 3"}) {
    const Request request = request_from(line);
    for (const auto& others : {simpler_requests(request), much_simpler_requests(request),
                               everyday_requests(request, 20, 1)}) {
      for (const Request& other : others)
        EXPECT_LT(complexity_of(other), complexity_of(request)) << replay_command(other);
    }
  }
}

// Spec: report.table
TEST(Figures, AShareIsNeverRoundedToTheBound) {
  EXPECT_EQ(conformance::format_share_of_bound(0.9999), "0.99");
  EXPECT_EQ(conformance::format_share_of_bound(1), "1.00");
  EXPECT_EQ(conformance::format_share_of_bound(1.0001), "1.01");
}

// Spec: report.baseline
TEST(Reports, ShowWhatGotWorseBeforeWhatWasWrongAlready) {
  const std::string waiver = "waive normalize " + std::string(90, 'x') + "  and more: REASON";
  Report report = Library{skip_if_near_unit}.report_on("normalize 0 0 1.00004");
  conformance::OperationReport& row = report.operations.at(0);
  row.problems = {"is less accurate", "gives other bits, for:\n  truevec eval normalize 7 7 7"};
  row.comparison = {.before = {913, 17, 0.25}, .now = {871, 23, 336}, .has_other_bits = true};
  row.regressions = {{{request_from("normalize 0.125 2.71828 3"),
                       {.kind = Answer::Kind::kUnsupported, .result = {}}},
                      "at most 2.4 ulps",
                      "336 ulps"}};
  row.waivers_needed = {waiver};
  report.baseline = {.file = "baseline.txt", .operations = 1};

  const std::string table = format_table(report, false), html = format_html(report);
  for (const std::string& text :
       {table, format_junit(report, "suite"), html, format_json(report)}) {
    for (const char* words : {"at most 2.4 ulps", "336 ulps", "913", "871", "0.25",
                              "truevec eval normalize 7 7 7", waiver.c_str()})
      EXPECT_THAT(text, HasSubstr(words));
  }
  for (const std::string& text : {table, format_junit(report, "suite"), html}) {
    EXPECT_LT(text.find("eval normalize 0.125 2.71828 3"), text.find("eval normalize 0 0 1.00004"));
    EXPECT_THAT(text, HasSubstr("17 did in the baseline, so this may be old"));
    EXPECT_THAT(text, Not(HasSubstr("unsupported")));
  }
  EXPECT_THAT(table, testing::ContainsRegex("FAIL[^\n]* 0.125 2.71828 3\n"));
  EXPECT_THAT(table, HasSubstr('\n' + waiver + '\n'));
  EXPECT_THAT(table, testing::ContainsRegex("\nnormalize +913 -> 871 +17 -> 23 +0.25 -> 336\n"));
  EXPECT_THAT(html, HasSubstr("913 &rarr; 871"));
}

// Spec: report.left-out
TEST(Reports, DoNotPassAnOperationThatTheProfileDoesNotCover) {
  Report report = Library{[](const Values&, Values&) {}}.report_on("length 3 4 0");
  Operation unbounded = conformance::operation_named("dot");
  unbounded.textbook = nullptr;
  conformance::OperationReport& row = report.operations.emplace_back();
  row.operation = &unbounded;
  row.tally.outside_domain = 5;

  EXPECT_THAT(format_table(report, false),
              testing::EndsWith("\n\nNot covered by the profile: dot\n"
                                "PASSED the textbook profile: 1 case of 1 operation.\n"));
  EXPECT_THAT(format_junit(report, "suite"), HasSubstr(R"("1 operation not covered">dot<)"));
  EXPECT_THAT(format_html(report), HasSubstr("1 operation not covered"));
  EXPECT_THAT(format_json(report), HasSubstr(R"("covered": false)"));
  EXPECT_THAT(format_json(report), HasSubstr(R"("outcome": "not judged")"));
}

}  // namespace
}  // namespace truevec::test::report_test
