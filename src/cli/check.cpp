#include <algorithm>
#include <chrono>

#include <fmt/ranges.h>

#include "cli/adapters.hpp"
#include "cli/attitudes.hpp"
#include "cli/commands.hpp"
#include "cli/coverage.hpp"
#include "cli/files.hpp"
#include "cli/gate.hpp"
#include "cli/output.hpp"
#include "cli/profiles.hpp"
#include "cli/terminal.hpp"
#include "conformance/text/names.hpp"

namespace truevec::cli {
namespace {

using conformance::Error;
using conformance::Operation;
using conformance::Plan;

conformance::Subject choose_subject(const CheckOptions& options, conformance::CaseFiles& files) {
  const std::array given{options.adapter.has_value(), !options.command.empty(),
                         options.results.has_value()};
  if (options.adapter && !options.command.empty()) {
    throw Error("check takes one subject, but {} stands as an adapter's name beside -- COMMAND",
                conformance::quote(*options.adapter));
  }
  if (std::count(given.begin(), given.end(), true) != 1) {
    throw Error(
        "check takes one of: an adapter's name ({}), -- COMMAND..., or --cases with --results",
        fmt::join(bundled_adapter_names(), ", "));
  }
  if (options.results) return subject_of_results(*options.results, files);
  return subject_of_command(
      options.adapter ? bundled_adapter_command(*options.adapter) : options.command, options);
}

std::vector<std::string> those_given(std::initializer_list<std::optional<std::string>> paths) {
  std::vector<std::string> given;
  for (const std::optional<std::string>& path : paths) {
    if (path) given.push_back(*path);
  }
  return given;
}

conformance::Report judge_subject(const CheckOptions& options, Plan& plan,
                                  const conformance::CaseFiles& files,
                                  const conformance::Subject& subject,
                                  conformance::CheckSettings settings) {
  warn_of_unchecked_attitudes(options.selection, subject);
  conformance::Tallies tallies =
      options.cases ? conformance::Tallies() : drop_unsupported(plan, subject);

  Progress progress(options.cases ? 0 : plan.size());
  settings.on_progress = [&](std::uint64_t done) { progress.update(done); };
  tallies.merge(check(options.cases ? batches_of(files, plan.operations) : batches_of(plan),
                      subject, settings));
  conformance::Report report(tallies, subject, settings);
  report.suite = plan.suite;
  report.cases =
      options.cases ? conformance::printable(*options.cases) : describe(options.selection, plan);
  if (const auto note = note_on_attitudes(options.selection)) report.notes.push_back(*note);
  return report;
}

void protect_inputs(const CheckOptions& options) {
  std::vector<std::string> inputs =
      those_given({options.cases, options.results, options.selection.mesh});
  inputs.insert(inputs.end(), options.command.begin(), options.command.end());
  if (options.baseline && options.update_baseline) {
    if (is_stream(*options.baseline))
      throw Error("{}: a baseline needs a file of its own",
                  conformance::printable(*options.baseline));
    check_outputs({*options.baseline}, inputs);
  }
  if (options.baseline) inputs.push_back(*options.baseline);
  const std::vector<std::string> reports = those_given({options.json, options.junit, options.html});
  check_outputs(reports, inputs);
  for (const std::string& path : reports) {
    if (conformance::is_baseline(path))
      throw Error("{}: it is a baseline, which a report may not replace",
                  conformance::printable(path));
  }
}

conformance::Report judge_and_record(const CheckOptions& options) {
  conformance::Gate gate = choose_gate(options);
  Plan plan = make_plan(options.selection, gate.baseline.suite);
  require_comparable(gate, plan.suite);
  conformance::CheckSettings settings = choose_profiles(options.profiles, plan.suite);
  settings.threads = options.jobs;
  settings.keeps_losses = options.baseline.has_value();
  std::set<const Operation*> named;
  for (const auto& [operation, profile] : settings.own_profiles) named.insert(operation);
  conformance::CaseFiles files{.cases = options.cases.value_or(""), .suite = plan.suite};
  const conformance::Subject subject = choose_subject(options, files);
  conformance::Report report = judge_subject(options, plan, files, subject, settings);
  gate.find_case = case_finder(plan, files, subject, settings);
  gate.apply(report);
  report.error = find_gap(report, options.selection, named);

  if (options.baseline && options.update_baseline && report.error.empty() &&
      report.cases_judged() > 0) {
    write_file(*options.baseline, format_baseline(gate.updated(report)));
    report.notes.push_back(fmt::format("Recorded the baseline in {}.", gate.baseline_file));
  }
  return report;
}

}  // namespace

ExitStatus run_check(const CheckOptions& options, ReportFiles& reports) {
  const auto start = std::chrono::steady_clock::now();
  protect_inputs(options);
  reports.begin(options,
                label_of(options.command.empty() ? those_given({options.adapter, options.results})
                                                 : options.command));
  conformance::Report report = judge_and_record(options);
  report.time = std::chrono::steady_clock::now() - start;
  reports.publish(report);
  if (report.error.empty()) return report.passed() ? kPassed : kDidNotConform;
  print_error(report.error);
  return kCouldNotJudge;
}

}  // namespace truevec::cli
