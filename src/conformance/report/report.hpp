// What a check found, and the four ways to write it down.
#pragma once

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
  // Shrinks the failures. A Gate then decides what is a problem.
  Report(const Tallies& tallies, const Subject& judged, const CheckSettings& settings);

  [[nodiscard]] std::size_t count(OperationReport::Outcome outcome) const;
  [[nodiscard]] std::uint64_t cases_judged() const;
  [[nodiscard]] bool passed() const;
  // One line, which starts with PASSED, FAILED or NOTHING.
  [[nodiscard]] std::string conclusion() const;

  std::string subject, cases;
  std::vector<OperationReport> operations;
  std::vector<std::string> notes;
};

// Rounded down, so that 100% means all.
std::string format_share(std::uint64_t part, std::uint64_t whole);
// The worst error of the judged cases.
std::string format_worst(const OperationReport& row);

std::string format_table(const Report& report, bool colour);
std::string format_json(const Report& report);
std::string format_junit(const Report& report);
// For a run that could not judge.
std::string format_junit_error(std::string_view message);
std::string format_html(const Report& report);

}  // namespace truevec::conformance
