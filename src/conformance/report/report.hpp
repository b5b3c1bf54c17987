// What a check found, and the four ways to write it down.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "conformance/diagnosis/diagnosis.hpp"
#include "conformance/run/check.hpp"

namespace truevec::conformance {

// How one operation stands against its record in a baseline.
struct Comparison {
  struct Figures {
    std::uint64_t correctly_rounded = 0, failed = 0;
    // The largest error beyond half an ulp, as a share of the bound. Format 1 has none.
    std::optional<double> worst_loss{};
  };

  Figures before, now;
  bool has_other_bits = false;
};

// An input on which the subject is worse than the baseline says that it was.
struct Regression {
  Example example;
  std::string before, now;  // Its errors, such as "at most 2.4 ulps" and "336 ulps".
};

struct OperationReport {
  enum class Outcome { kPass, kFail, kWaived, kUnsupported, kNotJudged };

  [[nodiscard]] Outcome outcome() const;
  // Whether it was not judged because its profile says nothing on it.
  [[nodiscard]] bool is_not_covered() const;
  // Its passages as plain text. Lines end in \n.
  [[nodiscard]] std::string details() const;

  const Operation* operation = nullptr;
  Profile profile = Profile::kTextbook;
  Tally tally;
  std::optional<Example> failure;  // The worst that shows the diagnosis, shrunk.
  // These complete a sentence that starts with the operation's name.
  std::vector<std::string> problems, waived;
  // The gate fills these in, if there is a baseline.
  std::optional<Comparison> comparison{};
  std::vector<Regression> regressions{};
  std::vector<std::string> waivers_needed{};  // Lines for the baseline that accept the problems.

  std::optional<Diagnosis> diagnosis{};
  int suite = kLatestSuite;
  std::vector<std::string> adapter_command{};  // Empty if the answers came from a file.
};

std::string_view name_of(OperationReport::Outcome outcome);

struct Report {
  struct BaselineUse {
    std::string file;
    std::size_t operations = 0;  // That were compared with it.
    bool strict = false;
  };

  Report() = default;
  // Diagnoses the failures and shrinks the examples. A Gate then decides what is a problem.
  Report(const Tallies& tallies, const Subject& judged, const CheckSettings& settings);

  // Leaves out those that are not covered.
  [[nodiscard]] std::vector<const OperationReport*> rows_with(
      std::initializer_list<OperationReport::Outcome> outcomes) const;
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

std::string format_table(const Report& report, bool colour);
std::string format_json(const Report& report);
// A CI server follows the tests from run to run by `suite`.
std::string format_junit(const Report& report, std::string_view suite);
std::string format_html(const Report& report);

// Whether a file that starts with this text is a JSON, JUnit or HTML report, of any release.
bool starts_a_report(std::string_view text);

}  // namespace truevec::conformance
