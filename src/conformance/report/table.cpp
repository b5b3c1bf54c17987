// A check's report for the terminal, in 100 columns.
#include <algorithm>

#include <fmt/ranges.h>

#include "conformance/catalogue/frames.hpp"
#include "conformance/report/report.hpp"
#include "conformance/text/names.hpp"

namespace truevec::conformance {
namespace {

using Outcome = OperationReport::Outcome;

constexpr std::size_t kLineWidth = 100, kNameWidth = 18, kInputColumn = 55;

// Breaks long lines at spaces. A command stays one command, through the shell's backslash.
std::string wrapped(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    const std::string_view joint =
        line.find("truevec eval ") == std::string_view::npos ? "\n    " : " \\\n    ";
    for (std::size_t room = kLineWidth; line.size() > room; room = kLineWidth - 4) {
      const std::size_t space = line.rfind(' ', room - 2);
      if (space == std::string_view::npos || trimmed(line.substr(0, space)).empty()) break;
      result.append(line.substr(0, line.find_last_not_of(' ', space) + 1)).append(joint);
      line = trimmed(line.substr(space));
    }
    result.append(line).append("\n");
  }
  return result;
}

std::string painted(std::string_view text, Outcome outcome, bool colour) {
  if (!colour || outcome > Outcome::kWaived) return std::string(text);
  constexpr std::array kCodes{32, 31, 33};
  return fmt::format("\x1b[{}m{}\x1b[0m", kCodes.at(static_cast<std::size_t>(outcome)), text);
}

std::string row_start(std::string_view name, std::string_view judged, std::string_view share,
                      std::string_view error) {
  // A long name gets a line of its own.
  if (name.size() >= kNameWidth)
    return fmt::format("{}\n{}", name, row_start("", judged, share, error));
  return fmt::format("{:<{}}{:>8}{:>9}{:>10}  ", name, kNameWidth, judged, share, error);
}

// A frame, a vector of floats or one double at a time, with as many on a line as fit.
std::string format_input(const Request& request) {
  constexpr std::size_t kMostShown = 36;  // A tetrahedron's faces.
  if (request.arguments.size() > kMostShown)
    return fmt::format("a list of {} vectors", request.arguments.size() / 3);
  std::vector<std::string> pieces;
  if (request.frames) {
    for (const Frame& frame : request.frames->list()) pieces.push_back(frame.to_string());
  }
  const std::size_t step = request.operation->argument_format == Format::kBinary64 ? 1 : 3;
  for (std::size_t i = 0; i < request.arguments.size(); i += step) {
    pieces.push_back(format_values(
        std::span(&request.arguments[i], std::min(step, request.arguments.size() - i)),
        Notation::kDecimal));
  }
  std::string text;
  std::size_t column = kInputColumn;
  for (const std::string& piece : pieces) {
    const std::string_view gap = text.empty() ? "" : "  ";
    if (column + gap.size() + piece.size() <= kLineWidth) {
      text += gap;
      column += gap.size();
    } else {
      column =
          std::min(kInputColumn, kLineWidth - piece.size());  // A long frame starts further left.
      text += fmt::format("\n{:{}}", "", column);
    }
    text += piece;
    column += piece.size();
  }
  return text;
}

std::string format_row(const OperationReport& row, bool colour) {
  constexpr auto kVerdicts = std::to_array<std::string_view>({"pass", "FAIL", "waived", "-", "-"});
  const Tally& tally = row.tally;
  std::string input = tally.is_supported() ? "no case is in the profile's domain" : "unsupported";
  if (const std::optional<Example>& worst = tally.judged.example)
    input = worst->error > 0 ? format_input(worst->request) : "-";
  return row_start(row.operation->name, std::to_string(tally.judged.count),
                   format_share(tally.correctly_rounded(), tally.judged.count), format_worst(row)) +
         painted(fmt::format("{:<8}", kVerdicts.at(static_cast<std::size_t>(row.outcome()))),
                 row.outcome(), colour) +
         input + '\n';
}

// Each hazard once, with the operations that have it and the example of the first.
std::string format_hazards(const Report& report) {
  std::map<Hazard, std::pair<std::vector<std::string_view>, const Example*>> found;
  for (const OperationReport& row : report.operations) {
    for (const auto& [hazard, finding] : row.tally.hazards) {
      auto& [names, example] = found[hazard];
      if (names.empty() && finding.example) example = &*finding.example;
      names.emplace_back(row.operation->name);
    }
  }
  std::string text = found.empty() ? ""
                                   : "Hazards, which fail a run only with --fail-on, or when they "
                                     "are new against a baseline:\n";
  for (const auto& [hazard, where] : found) {
    const auto& [names, example] = where;
    text +=
        fmt::format("{}: {}\n  in {}\n  {}\n  expected {}, actual {}\n", name_of(hazard),
                    meaning_of(hazard), fmt::join(names, ", "), replay_command(example->request),
                    format_values(oracle_result(example->request), Notation::kDecimal),
                    format_values(example->answer.result, Notation::kDecimal));
  }
  return text.empty() ? text : text + '\n';
}

bool is_vector_form_in_doubles(const OperationReport& row) {
  return row.operation->frame_count == 0 && row.operation->argument_format == Format::kBinary64;
}

// An operation that is unsupported in every format is named once, and so is a lack of doubles.
std::string format_unsupported(const Report& report) {
  const bool has_doubles = std::ranges::any_of(report.operations, [](const OperationReport& row) {
    return is_vector_form_in_doubles(row) && row.outcome() != Outcome::kUnsupported;
  });
  std::vector<std::string_view> names;
  std::string doubles;
  for (const OperationReport& row : report.operations) {
    if (row.outcome() != Outcome::kUnsupported ||
        std::ranges::count(names, row.operation->stem()) > 0)
      continue;
    if (is_vector_form_in_doubles(row) && !has_doubles) {
      doubles = "Unsupported in doubles (NAME:f64): every vector operation of this run\n";
    } else {
      names.emplace_back(row.operation->name);
    }
  }
  return (names.empty() ? "" : fmt::format("Unsupported: {}\n", fmt::join(names, " "))) + doubles;
}

std::string format_omissions(const Report& report) {
  std::vector<std::string> rejected;
  std::uint64_t outside = 0;
  for (const OperationReport& row : report.operations) {
    outside += row.tally.outside_domain;
    if (row.tally.rejected > 0)
      rejected.push_back(fmt::format("{} of {}", row.tally.rejected, row.operation->name));
  }
  std::string text = format_unsupported(report);
  if (!rejected.empty()) text += fmt::format("Rejected cases: {}\n", fmt::join(rejected, ", "));
  if (outside > 0)
    text += fmt::format(
        "Not judged: {} where the usual formulas overflow, underflow or divide by zero.\n",
        count_of(outside, "case"));
  return text;
}

}  // namespace

std::string format_table(const Report& report, bool colour) {
  std::string rows, details, notes;
  for (const OperationReport& row : report.operations) {
    if (row.outcome() != Outcome::kUnsupported) rows += format_row(row, colour);
    if (const std::string more = row.details(); !more.empty()) details += more + '\n';
  }
  for (const std::string& note : report.notes) notes += note + '\n';
  std::string text =
      wrapped(fmt::format("Subject: {}\nCases:   {}\n\n", report.subject, report.cases));
  if (!rows.empty()) {
    text += fmt::format("{:>35}{:>10}\n{}verdict worst input\n{}\n", "correctly", "worst",
                        row_start("operation", "judged", "rounded", "ulps"), rows);
  }
  text += wrapped(format_hazards(report) + details + format_omissions(report) + notes);
  return text +
         painted(report.conclusion(), report.passed() ? Outcome::kPass : Outcome::kFail, colour) +
         '\n';
}

}  // namespace truevec::conformance
