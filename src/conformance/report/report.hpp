// What a check found, and the four ways to write it down.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "conformance/run/check.hpp"

namespace truevec::conformance {

struct OperationReport {
  enum class Outcome { kPass, kFail, kWaived, kUnsupported, kNotJudged };

  [[nodiscard]] Outcome outcome() const;
  // Its problems and waivers, then its failure with a command that replays it. Lines end in \n.
  [[nodiscard]] std::string details() const;

  const Operation* operation = nullptr;
  Profile profile = Profile::kTextbook;
  Tally tally;
  std::optional<Example> failure;  // The worst, shrunk.
  // These complete a sentence that starts with the operation's name.
  std::vector<std::string> problems, waived;
};

std::string_view name_of(OperationReport::Outcome outcome);

struct Report {
  struct BaselineUse {
    std::string file;
    std::size_t operations = 0;  // That were compared with it.
    bool strict = false;
  };

  Report() = default;
  // Shrinks the failures. A Gate then decides what is a problem.
  Report(const Tallies& tallies, const Subject& judged, const CheckSettings& settings);

  [[nodiscard]] std::size_t count(OperationReport::Outcome outcome) const;
  [[nodiscard]] std::uint64_t cases_judged() const;
  [[nodiscard]] bool passed() const;
  // One line, which starts with PASSED, FAILED, INCOMPLETE or NOTHING.
  [[nodiscard]] std::string conclusion() const;

  std::string subject, cases;
  int suite = kLatestSuite;
  std::vector<OperationReport> operations;
  std::vector<std::string> notes;
  std::optional<BaselineUse> baseline;
  std::string error;  // Why the run could not judge all that it was asked to, if it could not.
  std::chrono::duration<double> time{};
};

// Rounded down, so that 100% means all.
std::string format_share(std::uint64_t part, std::uint64_t whole);
// The worst error of the judged cases.
std::string format_worst(const OperationReport& row);

std::string format_table(const Report& report, bool colour);
std::string format_json(const Report& report);
// A CI server follows the tests from run to run by `suite`.
std::string format_junit(const Report& report, std::string_view suite);
std::string format_html(const Report& report);

// Whether a file that starts with this text is a JSON, JUnit or HTML report, of any release.
bool starts_a_report(std::string_view text);

}  // namespace truevec::conformance
