#include "conformance/report/report.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/ranges.h>

#include "conformance/judge/diagnosis.hpp"
#include "conformance/run/examples.hpp"
#include "conformance/text/names.hpp"

namespace truevec::conformance {

using Outcome = OperationReport::Outcome;

Outcome OperationReport::outcome() const {
  if (!problems.empty()) return Outcome::kFail;
  if (!waived.empty()) return Outcome::kWaived;
  if (!tally.is_supported()) return Outcome::kUnsupported;
  return tally.judged.count > 0 ? Outcome::kPass : Outcome::kNotJudged;
}

std::string OperationReport::details() const {
  std::string text;
  for (const auto* sentences : {&problems, &waived}) {
    for (const std::string& sentence : *sentences)
      text += fmt::format("{} {}\n", operation->name, sentence);
  }
  if (failure) {
    text +=
        fmt::format("  {} of {} failed. The fault: {}.\n  {}\n  expected {}\n  actual   {}\n",
                    tally.failed.count, count_of(tally.judged.count, "case"),
                    diagnose(failure->request, failure->answer), replay_command(failure->request),
                    format_for_people({.result = oracle_result(failure->request)}),
                    format_for_people(failure->answer));
  }
  if (tally.skips_inputs() && tally.unsupported.example) {
    text += fmt::format(
        "  It was answered 'unsupported' in {} but not in the others. The first:\n  {}\n",
        count_of(tally.unsupported.count, "case"),
        replay_command(tally.unsupported.example->request));
  }
  return text;
}

std::string_view name_of(Outcome outcome) {
  constexpr auto kNames =
      std::to_array<std::string_view>({"pass", "fail", "waived", "unsupported", "not judged"});
  return kNames.at(static_cast<std::size_t>(outcome));
}

Report::Report(const Tallies& tallies, const Subject& judged, const CheckSettings& settings)
    : subject(judged.name) {
  std::set<std::string_view> mistakes;
  for (const auto& [operation, tally] : tallies) {
    operations.push_back(
        {operation, settings.profile_of(*operation), tally, tally.failed.example, {}, {}});
    // A mistake in the adapter spoils most answers. In a few, a match would be chance.
    if (!tally.first_failed.example || tally.failed.count < tally.judged.count / 4) continue;
    const Example& first = *tally.first_failed.example;
    if (const auto mistake = adapter_mistake(first.request, first.answer))
      mistakes.insert(*mistake);
  }
  for (const std::string_view mistake : mistakes)
    notes.push_back(fmt::format("Check the adapter: {}.", mistake));

  std::vector<Example*> failures;
  for (OperationReport& row : operations) {
    if (row.failure) failures.push_back(&*row.failure);
  }
  shrink_failures(failures, judged, settings);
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
  for (const OperationReport& row : operations) {
    if (row.outcome() != Outcome::kUnsupported) profiles.insert(name_of(row.profile));
  }
  const std::string standard =
      fmt::format("the {} profile{}", fmt::join(profiles, " and "), profiles.size() > 1 ? "s" : "");
  const std::string supported =
      count_of(operations.size() - count(Outcome::kUnsupported), "operation");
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

std::string format_share(std::uint64_t part, std::uint64_t whole) {
  if (part == whole) return whole == 0 ? "-" : "100%";
  return fmt::format(
      "{:.2f}%", std::floor(1e4 * static_cast<double>(part) / static_cast<double>(whole)) / 100);
}

std::string format_worst(const OperationReport& row) {
  const double ulps = row.tally.judged.highest_rank;
  if (row.tally.judged.count == 0) return "-";
  if (row.operation->is_discrete()) return ulps > 0 ? "wrong" : "-";
  if (ulps >= 1e5) return fmt::format("{:.1e}", ulps);
  return fmt::format("{:.{}f}", ulps, ulps < 100 ? 2 : 0);
}

bool starts_a_report(std::string_view text) {
  const auto has = [&](std::string_view start, std::string_view mark) {
    return text.starts_with(start) && text.find(mark) != std::string_view::npos;
  };
  return has("{", R"("truevec-report")") || has("<?xml", R"(classname="truevec)") ||
         has("<!DOCTYPE html>", "<title>truevec: ");
}

}  // namespace truevec::conformance
