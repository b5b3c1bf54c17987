#include "conformance/report/report.hpp"

#include <algorithm>
#include <set>

#include <fmt/ranges.h>

#include "conformance/diagnosis/adapter_mistakes.hpp"
#include "conformance/report/explain.hpp"
#include "conformance/report/passages.hpp"
#include "conformance/text/names.hpp"

namespace truevec::conformance {
namespace {

using Outcome = OperationReport::Outcome;

}  // namespace

Outcome OperationReport::outcome() const {
  if (!problems.empty()) return Outcome::kFail;
  if (!waived.empty()) return Outcome::kWaived;
  if (!tally.is_supported()) return Outcome::kUnsupported;
  return tally.judged.count > 0 ? Outcome::kPass : Outcome::kNotJudged;
}

bool OperationReport::is_not_covered() const {
  return outcome() == Outcome::kNotJudged && !profile.covers(*operation);
}

std::string OperationReport::details() const { return as_text(passages_of(*this)); }

std::string_view name_of(Outcome outcome) {
  constexpr auto kNames =
      std::to_array<std::string_view>({"pass", "fail", "waived", "unsupported", "not judged"});
  return kNames.at(static_cast<std::size_t>(outcome));
}

Report::Report(const Tallies& tallies, const Subject& judged, const CheckSettings& settings)
    : subject(judged.name) {
  std::set<std::string_view> mistakes;
  for (const auto& [operation, tally] : tallies) {
    OperationReport& row = operations.emplace_back();
    row.operation = operation;
    row.profile = settings.profile_of(*operation);
    row.tally = tally;
    row.suite = settings.suite;
    row.adapter_command = judged.command;
    // A mistake in the adapter spoils most answers. In a few, a match would be chance.
    if (!tally.first_failed.example || tally.failed.count < tally.judged.count / 4) continue;
    const Example& first = *tally.first_failed.example;
    if (const auto mistake = adapter_mistake(first.request, first.answer))
      mistakes.insert(*mistake);
  }
  for (const std::string_view mistake : mistakes)
    notes.push_back(fmt::format("Check the adapter: {}.", mistake));
  explain(operations, judged, settings);
}

std::vector<const OperationReport*> Report::rows_with(
    std::initializer_list<Outcome> outcomes) const {
  std::vector<const OperationReport*> rows;
  for (const Outcome outcome : outcomes) {
    for (const OperationReport& row : operations) {
      if (row.outcome() == outcome && !row.is_not_covered()) rows.push_back(&row);
    }
  }
  return rows;
}

std::size_t Report::count(Outcome outcome) const {
  return static_cast<std::size_t>(
      std::count_if(operations.begin(), operations.end(),
                    [&](const OperationReport& row) { return row.outcome() == outcome; }));
}

std::uint64_t Report::cases_judged() const {
  std::uint64_t sum = 0;
  for (const OperationReport& row : operations) sum += row.tally.judged.count;
  return sum;
}

bool Report::passed() const {
  return error.empty() && count(Outcome::kFail) == 0 && cases_judged() > 0;
}

std::string Report::conclusion() const {
  std::set<std::string> profiles;
  const auto rows =
      rows_with({Outcome::kPass, Outcome::kFail, Outcome::kWaived, Outcome::kNotJudged});
  for (const OperationReport* row : rows) profiles.insert(name_of(row->profile));
  const std::string standard =
      fmt::format("the {} profile{}", fmt::join(profiles, " and "), profiles.size() > 1 ? "s" : "");
  const std::string supported = count_of(rows.size(), "operation");
  if (!error.empty() && cases_judged() > 0)
    return "INCOMPLETE: not all that was asked for could be judged.";
  if (count(Outcome::kFail) > 0)
    return fmt::format("FAILED in {} of {}, under {}.", count(Outcome::kFail), supported, standard);
  if (!passed()) return "NOTHING was judged.";
  const std::string waived =
      count(Outcome::kWaived) > 0 ? fmt::format(", {} waived", count(Outcome::kWaived)) : "";
  return fmt::format("PASSED {}: {} of {}{}.", standard, count_of(cases_judged(), "case"),
                     supported, waived);
}

bool starts_a_report(std::string_view text) {
  const auto has = [&](std::string_view start, std::string_view mark) {
    return text.starts_with(start) && text.find(mark) != std::string_view::npos;
  };
  return has("{", R"("truevec-report")") || has("<?xml", R"(classname="truevec)") ||
         has("<!DOCTYPE html>", "<title>truevec: ");
}

}  // namespace truevec::conformance
