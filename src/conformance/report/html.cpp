// One page that needs nothing else: no script, and no request to anywhere.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "conformance/report/charts.hpp"
#include "conformance/report/figures.hpp"
#include "conformance/report/markup.hpp"
#include "conformance/report/passages.hpp"
#include "conformance/report/summary.hpp"
#include "conformance/text/names.hpp"

namespace truevec::conformance {
namespace {

using Outcome = OperationReport::Outcome;

// Red is kept for what fails.
constexpr std::string_view kStyle = R"(
:root { color-scheme: light dark; --line: #8884; --good: #17734f; --bad: #c22f1c; --plain: #3b6fb6; --faint: #666; }
@media (prefers-color-scheme: dark) { :root { --good: #4cc79a; --bad: #ff8070; --plain: #7aa9ea; --faint: #aaa; } }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 62rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
h1 { font-size: 1.5rem; } h2 { font-size: 1.2rem; margin: 2.2rem 0 .6rem; }
p { margin: .5rem 0; } .aside, .heads, th, figcaption { color: var(--faint); font-size: 13px; font-weight: normal; }
.conclusion { font-size: 1.15rem; font-weight: bold; }
.pass { color: var(--good); } .fail { color: var(--bad); font-weight: bold; }
.scroll, pre { overflow-x: auto; overflow-wrap: normal; }
pre { background: #8881; padding: .5rem .6rem .5rem 0; margin: .4rem 0 .8rem; font-size: 13px; }
pre.flush { padding-left: 2ch; }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
th, td { text-align: left; padding: .25rem .6rem .25rem 0; border-bottom: 1px solid var(--line); white-space: nowrap; }
.number { text-align: right; }
details { border-bottom: 1px solid var(--line); } details[open] { padding-bottom: .8rem; }
details.more { border: 0; } code { white-space: pre; overflow: hidden; text-overflow: ellipsis; }
details > div { padding-left: 1.1rem; }
summary { cursor: pointer; padding: .3rem 0; } summary:hover { background: #8881; }
.row { display: grid; grid-template-columns: 1.1rem 14rem 5rem 9.5rem 5rem 5.5rem minmax(0, 1fr); align-items: baseline; font-variant-numeric: tabular-nums; }
.row::before { content: ""; } summary.row::before { content: "\25b8"; } [open] > summary.row::before { content: "\25be"; }
.row > :last-child { padding-left: 1.2rem; font-size: 13px; }
.heads { border-bottom: 1px solid var(--line); align-items: end; }
.bar { display: inline-block; width: 4.5rem; height: .55rem; margin-right: .5rem; background: var(--line); }
.bar > span { display: block; height: 100%; background: var(--plain); } .bar > .over { background: var(--bad); }
@media (max-width: 52rem) {
  .row { grid-template-columns: 1.1rem minmax(0, 1fr) 4rem 4.2rem 4.6rem; } .bar, .wide { display: none; }
  .row > :last-child { grid-column: 2 / -1; padding: 0; } details > div { padding: 0; }
}
.charts { display: flex; flex-wrap: wrap; gap: 1rem; margin-top: .8rem; }
figure { flex: 1 1 20rem; margin: 0; }
svg text { font-size: 11px; fill: currentColor; } svg path { stroke: var(--line); }
.right { fill: var(--good); } .off { fill: var(--plain); }
)";

std::string paragraph(std::string_view text, std::string_view style = "") {
  return fmt::format("<p{}>{}</p>\n", style.empty() ? "" : fmt::format(R"( class="{}")", style),
                     escape_markup(trimmed(text)));
}

std::string preformatted(std::string_view text) {
  if (text.empty()) return "";
  return fmt::format("<pre{}>{}</pre>\n", text.starts_with(' ') ? "" : R"( class="flush")",
                     escape_markup(text));
}

std::string html_of(const Passage& passage) {
  return paragraph(passage.sentence) + preformatted(passage.listing);
}

std::string bar_of(const OperationReport& row) {
  if (format_most_of_bound(row) == "-") return "";
  const double share = row.tally.most_of_bound.highest_rank;
  const bool fails = share > 1 && row.outcome() == Outcome::kFail;
  return fmt::format(R"(<span class="bar"><span{} style="width:{:.0f}%"></span></span>)",
                     fails ? R"( class="over")" : "", 100 * std::min(share, 1.0));
}

std::string last_cell_of(const OperationReport& row) {
  if (const std::string input = failing_input(row); !input.empty())
    return fmt::format("<code>{}</code>", escape_markup(input));
  std::vector<std::string_view> hazards;
  for (const auto& [hazard, finding] : row.tally.hazards) hazards.push_back(name_of(hazard));
  return fmt::format(R"(<span class="aside">{}</span>)", fmt::join(hazards, ", "));
}

// What no passage says: its counts, its worst case, its other hazards and its charts.
std::string background_of(const OperationReport& row, const std::vector<Passage>& passages) {
  const Tally& tally = row.tally;
  if (!tally.is_supported()) return "";
  std::string text = paragraph(fmt::format(
      "Profile {}: {} judged, {} failed, {} outside its domain, {} rejected.", name_of(row.profile),
      tally.judged.count, tally.failed.count, tally.outside_domain, tally.rejected));
  if (passages.empty() && row.comparison) text += paragraph(summary_of(*row.comparison));
  if (tally.failed.count == 0 && tally.correctly_rounded() < tally.judged.count) {
    text += html_of({"The case that comes nearest to its bound:",
                     listing_of(tally.most_of_bound.example.value(), row)});
  }
  for (const auto& [hazard, finding] : tally.hazards) {
    const Passage passage = passage_on(hazard, row);
    const auto is_same = [&](const Passage& it) { return it.sentence == passage.sentence; };
    if (std::ranges::none_of(passages, is_same)) text += html_of(passage);
  }
  return text + fmt::format("<div class=\"charts\">{}{}</div>\n", error_histogram(tally),
                            error_by_magnitude(tally, row.operation->argument_format));
}

// Only a failing one is open, and even there only what it fails for.
std::string fold_of(const OperationReport& row) {
  const bool fails = row.outcome() == Outcome::kFail;
  const std::vector<Passage> passages = passages_of(row);
  std::string body;
  for (const Passage& passage : passages) body += html_of(passage);
  const std::string background = background_of(row, passages);
  body +=
      fails && !background.empty()
          ? fmt::format(
                "<details class=\"more\"><summary>Counts, hazards and charts</summary>{}</details>",
                background)
          : background;
  return fmt::format(
      R"(<details id="{0}"{1}><summary class="row"><b>{0}</b><span class="{2}">{2}</span>)"
      R"(<span>{3}{4}</span><span class="number wide">{5}</span><span class="number">{6}</span>)"
      "{7}</summary>\n<div>{8}</div></details>\n",
      row.operation->name, fails ? " open" : "", name_of(row.outcome()), bar_of(row),
      format_most_of_bound(row), format_worst(row),
      format_share(row.tally.correctly_rounded(), row.tally.judged.count), last_cell_of(row), body);
}

std::string section_of(std::string_view heading, const Rows& rows, std::string_view last_column) {
  if (rows.empty()) return "";
  std::string text = fmt::format(
      R"(<h2>{}</h2><div class="row heads"><span>operation</span><span>verdict</span>)"
      R"(<span>error / bound</span><span class="number wide">worst ulps</span>)"
      R"(<span class="number">correctly rounded</span><span class="wide">{}</span></div>)"
      "\n",
      heading, last_column);
  bool has_mark = false;
  for (const OperationReport* row : rows) {
    text += fold_of(*row);
    has_mark = has_mark || format_worst(*row) == kUlpsSayLittle;
  }
  return has_mark ? text + paragraph(kWhyUlpsSayLittle, "aside wide") : text;
}

std::string link_to(std::string_view name) {
  return fmt::format(R"(<a href="#{0}">{0}</a>)", name);
}

// Unfolded, they may fill many screens.
std::string index_of_failures(const Report& report) {
  std::vector<std::string> links;
  for (const std::string_view name : names_of(report.rows_with({Outcome::kFail})))
    links.push_back(link_to(name));
  return links.size() < 2 ? "" : fmt::format("<p>{}</p>\n", fmt::join(links, ", "));
}

std::string baseline_section(const Report& report) {
  if (!report.baseline) return "";
  const Rows rows = rows_changed(report);
  const auto same = static_cast<std::size_t>(std::ranges::count_if(
      report.operations,
      [](const OperationReport& row) { return row.comparison && !has_changed(*row.comparison); }));
  std::string text =
      "<h2>Against the baseline</h2>\n" +
      paragraph(fmt::format("{1} of {2} gave the same answers as in {0}.", report.baseline->file,
                            same, count_of(report.baseline->operations, "operation")));
  if (rows.empty()) return text;
  text +=
      R"(<div class="scroll"><table><tr><th>operation</th><th>verdict</th><th class="number">)"
      R"(correctly rounded</th><th class="number">failed</th><th class="number">worst loss</th></tr>)";
  for (const OperationReport* row : rows) {
    text += fmt::format(R"(<tr><td>{0}</td><td class="{1}">{1}</td>)",
                        link_to(row->operation->name), name_of(row->outcome()));
    for (const std::string& change : changes_in(row->comparison.value(), "&rarr;"))
      text += fmt::format(R"(<td class="number">{}</td>)", change);
    text += "</tr>\n";
  }
  return text + "</table></div>\n" +
         paragraph("The loss is the error beyond half an ulp, as a share of the bound.", "aside");
}

std::string hazard_section(const Report& report) {
  std::string text;
  for (const auto& [hazard, summary] : hazards_of(report.operations)) {
    std::vector<std::string> links;
    for (const OperationReport* row : summary.rows) {
      const std::string_view name = row->operation->name;
      links.push_back(row->is_not_covered() ? std::string(name) : link_to(name));
    }
    text += fmt::format(
        "<details><summary><b>{}</b>: {} <span class=\"aside\">in {}</span></summary>\n"
        "<div>{}<p>In {}.</p></div></details>\n",
        name_of(hazard), escape_markup(meaning_of(hazard)), some_names_of(summary.rows, 40),
        preformatted(brief_listing_of(*summary.simplest)), fmt::join(links, ", "));
  }
  if (text.empty()) return "";
  return "<h2>Hazards</h2>\n" + paragraph(fmt::format("These {}.", kWhenHazardsFail), "aside") +
         text;
}

std::string folded_names(std::string_view what, const Rows& rows) {
  if (rows.empty()) return "";
  return fmt::format("<details><summary>{} {}</summary><div>{}</div></details>\n",
                     count_of(rows.size(), "operation"), what, fmt::join(names_of(rows), ", "));
}

std::string omissions_section(const Report& report) {
  std::string text;
  for (const std::string& sentence : cases_left_out(report)) text += paragraph(sentence);
  text += folded_names("unsupported", report.rows_with({Outcome::kUnsupported})) +
          folded_names("not covered by the profile", rows_not_covered(report));
  return text.empty() ? "" : "<h2>Left out</h2>\n" + text;
}

std::string notes_section(const Report& report) {
  std::string text;
  for (const std::string& note : report.notes) text += paragraph(note);
  return text.empty() ? "" : "<h2>Notes</h2>\n" + text;
}

}  // namespace

std::string format_html(const Report& report) {
  const std::string body =
      paragraph(report.conclusion(), report.passed() ? "conclusion pass" : "conclusion fail") +
      index_of_failures(report) + preformatted(report.error) +
      paragraph(fmt::format("Cases: {}. Error / bound is the worst error as a share of what the "
                            "profile allows, so above 1 it fails. An ulp is a unit in the last "
                            "place of the exact result.",
                            report.cases),
                "aside") +
      section_of("Failures", report.rows_with({Outcome::kFail}), "failing input") +
      section_of("Waived", report.rows_with({Outcome::kWaived}), "failing input") +
      baseline_section(report) + hazard_section(report) +
      section_of("Passed", report.rows_with({Outcome::kPass}), "hazards") +
      section_of("No case in the profile's domain", report.rows_with({Outcome::kNotJudged}),
                 "hazards") +
      omissions_section(report) + notes_section(report);
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>truevec: {0}</title><style>{1}</style></head>
<body><h1>{0}</h1>
{2}</body></html>
)",
                     escape_markup(report.subject), kStyle, body);
}

}  // namespace truevec::conformance
