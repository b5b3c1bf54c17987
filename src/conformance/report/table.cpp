// A check's report for the terminal: failures, hazards in brief, and then the rest.
#include <algorithm>

#include "conformance/report/figures.hpp"
#include "conformance/report/lines.hpp"
#include "conformance/report/passages.hpp"
#include "conformance/report/summary.hpp"
#include "conformance/text/names.hpp"

namespace truevec::conformance {
namespace {

using Outcome = OperationReport::Outcome;

std::string painted(std::string_view text, Outcome outcome, bool colour) {
  if (!colour || outcome > Outcome::kWaived) return std::string(text);
  constexpr std::array kCodes{32, 31, 33};
  return fmt::format("\x1b[{}m{}\x1b[0m", kCodes.at(static_cast<std::size_t>(outcome)), text);
}

std::size_t width_of_names(const Rows& rows) {
  std::size_t width = std::string_view("operation").size();
  for (const std::string_view name : names_of(rows)) width = std::max(width, name.size());
  return width + 2;
}

// Rows under one heading.
class Grid {
 public:
  Grid(Rows rows, bool colour)
      : rows_(std::move(rows)),
        colour_(colour),
        name_width_(width_of_names(rows_)),
        has_bounds_(std::ranges::any_of(rows_, [](const OperationReport* row) {
          return row->profile.kind != Profile::kExact;
        })) {}

  [[nodiscard]] std::string text(std::string_view last_heading) const {
    if (rows_.empty()) return "";
    std::string text =
        fmt::format("{:{}}{}\n{:{}}verdict{}{}\n", "", name_width_ + kVerdictWidth,
                    figures("error /", "worst", "correctly", "cases"), "operation", name_width_,
                    figures("bound", "ulps", "rounded", "judged"), last_heading);
    for (const OperationReport* row : rows_) text += line_of(*row);
    const auto has_mark = [](const OperationReport* row) {
      return format_worst(*row) == kUlpsSayLittle;
    };
    if (std::ranges::any_of(rows_, has_mark)) text += wrapped(kWhyUlpsSayLittle);
    return text + '\n';
  }

 private:
  static constexpr std::size_t kVerdictWidth = 7;

  [[nodiscard]] std::string figures(std::string_view share, std::string_view ulps,
                                    std::string_view rounded, std::string_view judged) const {
    return fmt::format("{}{:>9}{:>11}{:>9}", has_bounds_ ? fmt::format("{:>9}", share) : "", ulps,
                       rounded, judged);
  }

  [[nodiscard]] std::string line_of(const OperationReport& row) const {
    constexpr auto kVerdicts =
        std::to_array<std::string_view>({"pass", "FAIL", "waived", "-", "-"});
    const Tally& tally = row.tally;
    const std::string_view verdict = kVerdicts.at(static_cast<std::size_t>(row.outcome()));
    const std::string numbers = figures(format_most_of_bound(row), format_worst(row),
                                        format_share(tally.correctly_rounded(), tally.judged.count),
                                        std::to_string(tally.judged.count));
    const std::string line = fmt::format("{:{}}{}{:{}}{}", row.operation->name, name_width_,
                                         painted(verdict, row.outcome(), colour_), "",
                                         kVerdictWidth - verdict.size(), numbers);
    const std::string input =
        row.outcome() == Outcome::kNotJudged ? "none is in the domain" : failing_input(row);
    if (input.empty()) return line + '\n';
    if (name_width_ + kVerdictWidth + numbers.size() + 2 + input.size() <= kReportWidth)
      return fmt::format("{}  {}\n", line, input);
    return line + '\n' + wrapped("    " + input);
  }

  Rows rows_;
  bool colour_;
  std::size_t name_width_;
  bool has_bounds_;
};

std::string format_failures(const Report& report, bool colour) {
  std::string text =
      Grid(report.rows_with({Outcome::kFail, Outcome::kWaived}), colour).text("  failing input");
  for (const OperationReport* row : report.rows_with({Outcome::kFail}))
    text += row->details() + '\n';
  std::string waived;
  for (const OperationReport* row : report.rows_with({Outcome::kWaived}))
    waived += as_text(decisions_on(*row));
  return waived.empty() ? text : text + waived + '\n';
}

std::string format_hazards(const Report& report) {
  std::string text;
  for (const auto& [hazard, summary] : hazards_of(report.operations)) {
    text += wrapped(fmt::format("{}: {}\n  in {}", name_of(hazard), meaning_of(hazard),
                                some_names_of(summary.rows, kReportWidth - 5))) +
            brief_listing_of(*summary.simplest);
  }
  return text.empty() ? "" : fmt::format("Hazards, which {}:\n{}\n", kWhenHazardsFail, text);
}

std::string format_changes(const Report& report) {
  const Rows rows = rows_changed(report);
  if (rows.empty()) return "";
  const auto line = [width = width_of_names(rows)](std::string_view name,
                                                   const std::array<std::string, 3>& cells) {
    return fmt::format("{:{}}{:>24}{:>24}{:>22}\n", name, width, cells[0], cells[1], cells[2]);
  };
  std::string text = "Operations whose answers are not the baseline's:\n" +
                     line("operation", {"correctly rounded", "failed", "worst loss"});
  for (const OperationReport* row : rows)
    text += line(row->operation->name, changes_in(row->comparison.value(), "->"));
  return text + '\n';
}

bool is_vector_form_in_doubles(const Operation& operation) {
  return operation.frame_count == 0 && operation.argument_format == Format::kBinary64;
}

// An operation that is left out in every format is named once, and so is a lack of doubles.
std::string one_line_on(std::string lead, const Rows& rows, const Report& report) {
  std::size_t doubles = 0, doubles_left_out = 0;
  for (const OperationReport& row : report.operations) {
    if (!is_vector_form_in_doubles(*row.operation)) continue;
    ++doubles;
    if (std::ranges::count(rows, &row) > 0) ++doubles_left_out;
  }
  const bool lacks_doubles = doubles > 1 && doubles_left_out == doubles;
  Rows named;
  for (const OperationReport* row : rows) {
    if (!(lacks_doubles && is_vector_form_in_doubles(*row->operation)) &&
        std::ranges::count(names_of(named), row->operation->stem()) == 0)
      named.push_back(row);
  }
  if (lacks_doubles) lead += named.empty() ? "doubles (NAME:f64)" : "doubles (NAME:f64), ";
  return rows.empty() ? "" : lead + some_names_of(named, kReportWidth - lead.size()) + '\n';
}

}  // namespace

std::string format_table(const Report& report, bool colour) {
  std::string text =
      wrapped(fmt::format("Subject: {}\nCases:   {}\n\n", report.subject, report.cases)) +
      format_failures(report, colour) + format_hazards(report) + format_changes(report) +
      Grid(report.rows_with({Outcome::kPass, Outcome::kNotJudged}), colour).text("") +
      one_line_on("Unsupported: ", report.rows_with({Outcome::kUnsupported}), report) +
      one_line_on("Not covered by the profile: ", rows_not_covered(report), report);
  for (const std::string& sentence : cases_left_out(report)) text += wrapped(sentence);
  for (const std::string& note : report.notes) text += wrapped(note);
  return text +
         painted(trimmed(wrapped(report.conclusion())),
                 report.passed() ? Outcome::kPass : Outcome::kFail, colour) +
         '\n';
}

}  // namespace truevec::conformance
