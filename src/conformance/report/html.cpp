// One page that needs nothing else: no script, and no request to anywhere.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "conformance/report/charts.hpp"
#include "conformance/report/markup.hpp"
#include "conformance/report/report.hpp"

namespace truevec::conformance {
namespace {

using Outcome = OperationReport::Outcome;

constexpr std::string_view kStyle = R"(
:root { color-scheme: light dark; --line: #8884; --good: #1a7f5a; --bad: #c8401e; }
@media (prefers-color-scheme: dark) { :root { --good: #4cc79a; --bad: #ff8a66; } }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 62rem; margin: 2rem auto; padding: 0 1rem; }
h1 { font-size: 1.5rem; overflow-wrap: anywhere; }
h2 { font-size: 1.15rem; margin-top: 2rem; padding-top: 1rem; border-top: 1px solid var(--line); }
.scroll, pre { overflow-x: auto; }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
th, td { text-align: left; padding: .25rem .6rem; border-bottom: 1px solid var(--line); vertical-align: top; }
.number { text-align: right; }
.pass { color: var(--good); } .fail { color: var(--bad); font-weight: bold; }
pre { background: #8881; padding: .6rem; font-size: 13px; }
.charts { display: flex; flex-wrap: wrap; gap: 1rem; }
figure { flex: 1 1 22rem; margin: 0; } figcaption { font-size: 13px; }
svg text { font-size: 11px; fill: currentColor; } svg path { stroke: var(--line); }
.right { fill: var(--good); } .off { fill: var(--bad); }
)";

std::string summary_row(const OperationReport& row) {
  std::vector<std::string_view> hazards;
  for (const auto& [hazard, finding] : row.tally.hazards) hazards.push_back(name_of(hazard));
  return fmt::format(
      R"(<tr><td><a href="#{0}">{0}</a></td><td class="{1}">{1}</td><td class="number">{2}</td>)"
      R"(<td class="number">{3}</td><td class="number">{4}</td><td>{5}</td></tr>)"
      "\n",
      row.operation->name, name_of(row.outcome()), row.tally.judged.count,
      format_share(row.tally.correctly_rounded(), row.tally.judged.count), format_worst(row),
      fmt::join(hazards, ", "));
}

std::string example_block(std::string_view heading, const std::optional<Example>& example) {
  if (!example) return "";
  return fmt::format("<p>{}</p><pre>{}\nexpected {}\nactual   {}</pre>\n", heading,
                     replay_command(example->request),
                     format_for_people({.result = oracle_result(example->request)}),
                     format_for_people(example->answer));
}

std::string section(const OperationReport& row) {
  const Tally& tally = row.tally;
  std::string text = fmt::format(
      "<h2 id=\"{0}\">{0}</h2>\n<p>Profile {1}: {2} judged, {3} failed, {4} outside its domain, "
      "{5} rejected.</p>\n",
      row.operation->name, name_of(row.profile), tally.judged.count, tally.failed.count,
      tally.outside_domain, tally.rejected);
  if (const std::string details = row.details(); !details.empty())
    text += fmt::format("<pre>{}</pre>\n", escape_markup(details));
  text += fmt::format("<div class=\"charts\">{}{}</div>\n", error_histogram(tally),
                      error_by_magnitude(tally, row.operation->argument_format));
  if (tally.correctly_rounded() < tally.judged.count)
    text += example_block("The worst judged case:", tally.judged.example);
  for (const auto& [hazard, finding] : tally.hazards) {
    text += example_block(fmt::format("Hazard <b>{}</b>, {} times: {}.", name_of(hazard),
                                      finding.count, meaning_of(hazard)),
                          finding.example);
  }
  return text;
}

}  // namespace

std::string format_html(const Report& report) {
  std::string rows, sections, notes;
  std::vector<std::string_view> unsupported;
  for (const OperationReport& row : report.operations) {
    if (row.outcome() == Outcome::kUnsupported) {
      unsupported.emplace_back(row.operation->name);
    } else {
      rows += summary_row(row);
      sections += section(row);
    }
  }
  if (!report.error.empty()) notes += fmt::format("<pre>{}</pre>\n", escape_markup(report.error));
  for (const std::string& note : report.notes)
    notes += fmt::format("<p>{}</p>\n", escape_markup(note));
  if (!unsupported.empty())
    notes += fmt::format("<details><summary>{} unsupported</summary>{}</details>\n",
                         unsupported.size(), fmt::join(unsupported, ", "));
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>truevec: {0}</title><style>{1}</style></head>
<body><h1>{0}</h1>
<p class="{2}">{3}</p>
<p>Cases: {4}. An ulp is a unit in the last place of the exact result; a correctly rounded result is off by half of one at most.</p>
<div class="scroll"><table><tr><th>operation</th><th>outcome</th><th class="number">judged</th><th class="number">correctly rounded</th><th class="number">worst ulps</th><th>hazards</th></tr>
{5}</table></div>
{6}{7}</body></html>
)",
                     escape_markup(report.subject), kStyle, report.passed() ? "pass" : "fail",
                     report.conclusion(), escape_markup(report.cases), rows, notes, sections);
}

}  // namespace truevec::conformance
