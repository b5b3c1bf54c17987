#include "conformance/report/table.hpp"

#include <cmath>

#include "conformance/catalogue/frames.hpp"
#include "conformance/text/names.hpp"

namespace truevec::conformance {
namespace {

constexpr std::size_t kWidth = 100, kNameWidth = 18, kInputColumn = 55;
constexpr std::string_view kColumns = "{:<{}}{:>8}{:>9}{:>10}  {:<8}";

std::string row_start(std::string_view name, std::string_view judged, std::string_view share,
                      std::string_view error, std::string_view verdict) {
  // A long name gets a line of its own.
  if (name.size() >= kNameWidth)
    return fmt::format("{}\n{}", name, row_start("", judged, share, error, verdict));
  return fmt::format(kColumns, name, kNameWidth, judged, share, error, verdict);
}

// Rounded down, so that 100% means all.
std::string format_share(std::uint64_t part, std::uint64_t whole) {
  if (part == whole) return "100%";
  return fmt::format(
      "{:.2f}%", std::floor(1e4 * static_cast<double>(part) / static_cast<double>(whole)) / 100);
}

std::string format_error(double ulps) {
  if (ulps >= 1e5) return fmt::format("{:.1e}", ulps);
  return fmt::format("{:.{}f}", ulps, ulps < 100 ? 2 : 0);
}

// A frame, a vector of floats or one double at a time, with as many on a line as fit.
std::string format_input(const Request& request) {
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
    if (!text.empty()) {
      const bool fits = column + 2 + piece.size() <= kWidth;
      text += fits ? "  " : fmt::format("\n{:{}}", "", kInputColumn);
      column = fits ? column + 2 : kInputColumn;
    }
    text += piece;
    column += piece.size();
  }
  return text;
}

std::string format_row(const Operation& operation, const Tally& tally) {
  const std::string_view verdict = tally.conforms() ? "pass" : "FAIL";
  if (!tally.worst) {
    return row_start(operation.name, "0", "-", "-", tally.conforms() ? "-" : verdict) +
           "no case is in the profile's domain\n";
  }
  const bool is_predicate = operation.result_format == Format::kTruth;
  const std::string start = row_start(
      operation.name, std::to_string(tally.judged),
      format_share(tally.correctly_rounded, tally.judged),
      is_predicate ? (tally.worst->error > 0 ? "wrong" : "-") : format_error(tally.worst->error),
      verdict);
  return start + (tally.worst->error > 0 ? format_input(tally.worst->request) : "-") + '\n';
}

std::string format_both(const Values& values) {
  std::string decimals = format_values(values, Notation::kDecimal);
  if (values.front().format == Format::kTruth) return decimals;
  return fmt::format("{}  ({})", decimals, format_values(values, Notation::kBits));
}

std::string format_failure(const Operation& operation, const Tally& tally) {
  std::string text;
  if (const std::optional<Example>& failure = tally.worst_failure) {
    text += fmt::format(
        "\n{} failed {} of {}. The worst:\n  {}\n  expected {}\n  actual   {}\n", operation.name,
        tally.failed, count_of(tally.judged, "case"), replay_command(failure->request),
        format_both(oracle_result(failure->request)),
        failure->answer.kind == Answer::Kind::kRejected ? "rejected"
                                                        : format_both(failure->answer.result));
  }
  if (tally.skips_inputs() && tally.first_unsupported) {
    text += fmt::format(
        "\n{} was answered 'unsupported' in {} but not in the others. The first:\n  {}\n",
        operation.name, count_of(tally.unsupported, "case"),
        replay_command(tally.first_unsupported->request));
  }
  return text;
}

std::string wrapped_list(std::string lead, const std::vector<std::string_view>& names) {
  std::size_t column = lead.size();
  for (const std::string_view name : names) {
    if (column + 1 + name.size() > kWidth) {
      lead += "\n ";
      column = 1;
    }
    lead += fmt::format(" {}", name);
    column += 1 + name.size();
  }
  return lead + '\n';
}

}  // namespace

std::string format_report(const Tallies& tallies, Profile profile) {
  std::string rows, failures;
  std::vector<std::string_view> unsupported;
  Tally total;
  std::size_t supported = 0, failing = 0;
  for (const auto& [operation, tally] : tallies) {
    total.merge(tally);
    if (tally.judged + tally.outside_domain == 0) {
      // A conversion that is unsupported in every format is named once.
      if (unsupported.empty() || unsupported.back() != operation->stem())
        unsupported.emplace_back(operation->name);
      continue;
    }
    ++supported;
    if (!tally.conforms()) ++failing;
    rows += format_row(*operation, tally);
    failures += format_failure(*operation, tally);
  }

  std::string text;
  if (!rows.empty()) {
    text = fmt::format("{:>35}{:>10}\n", "correctly", "worst") +
           row_start("operation", "judged", "rounded", "ulps", "verdict") + "worst input\n" + rows +
           failures + '\n';
  }
  if (!unsupported.empty()) text += wrapped_list("Unsupported:", unsupported);
  if (total.outside_domain > 0) {
    text += fmt::format(
        "Not judged: {} where the usual formulas overflow, underflow or divide by zero.\n",
        count_of(total.outside_domain, "case"));
  }
  if (failing > 0) {
    text += fmt::format("FAILED the {} profile in {} of {}.\n", name_of(profile), failing,
                        count_of(supported, "operation"));
  } else if (total.judged > 0) {
    text += fmt::format("PASSED the {} profile: {} of {}.\n", name_of(profile),
                        count_of(total.judged, "case"), count_of(supported, "operation"));
  }
  return text;
}

}  // namespace truevec::conformance
