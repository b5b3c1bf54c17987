#include <algorithm>
#include <filesystem>

#include "cli/adapters.hpp"
#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/output.hpp"
#include "cli/terminal.hpp"
#include "conformance/catalogue/catalogue.hpp"
#include "conformance/gate/gate.hpp"
#include "conformance/text/names.hpp"

namespace truevec::cli {
namespace {

using conformance::BatchSource;
using conformance::Error;
using conformance::Operation;
using conformance::Plan;
using conformance::Request;

conformance::Subject choose_subject(const CheckOptions& options, conformance::CaseFiles& files) {
  const std::array given{options.adapter.has_value(), !options.command.empty(),
                         options.results.has_value()};
  if (std::count(given.begin(), given.end(), true) != 1) {
    throw Error(
        "check takes one of: an adapter's name ({}), -- COMMAND..., or --cases with --results",
        fmt::join(bundled_adapter_names(), ", "));
  }
  if (options.results) return subject_of_results(*options.results, files);
  return subject_of_command(
      options.adapter ? bundled_adapter_command(*options.adapter) : options.command, options);
}

// Each choice is PROFILE or OPERATION=PROFILE.
conformance::CheckSettings choose_settings(const CheckOptions& options) {
  conformance::CheckSettings settings{.threads = options.jobs};
  for (const std::string_view choice : options.profiles) {
    const std::size_t equals = choice.find('=');
    if (equals == std::string_view::npos) {
      settings.profile = conformance::profile_named(choice);
    } else {
      settings.own_profiles[&conformance::operation_named(choice.substr(0, equals))] =
          conformance::profile_named(choice.substr(equals + 1));
    }
  }
  return settings;
}

conformance::Gate choose_gate(const CheckOptions& options) {
  conformance::Gate gate;
  for (const std::string& choice : options.fail_on) {
    for (const std::string_view name : conformance::hazard_names()) {
      gate.fail_on.insert(conformance::hazard_named(choice == "all" ? name : choice));
    }
  }
  if (!options.baseline) return gate;
  if (std::filesystem::exists(*options.baseline)) {
    gate.baseline = conformance::read_baseline(*options.baseline);
  } else if (!options.update_baseline) {
    throw Error("{}: there is no such baseline; --update-baseline records one",
                conformance::printable(*options.baseline));
  }
  gate.compares = !options.update_baseline;
  gate.strict = options.strict;
  return gate;
}

std::vector<std::string> those_given(std::initializer_list<std::optional<std::string>> paths) {
  std::vector<std::string> given;
  for (const std::optional<std::string>& path : paths) {
    if (path) given.push_back(*path);
  }
  return given;
}

// Goes through the operation's cases again.
std::optional<Request> find_case(const CheckOptions& options, Plan& plan,
                                 const Operation& operation, const std::set<std::uint64_t>& keys) {
  if (options.cases && !std::filesystem::is_regular_file(*options.cases)) return std::nullopt;
  plan.operations = {&operation};
  const BatchSource source =
      options.cases
          ? batches_of({.cases = *options.cases, .checks_listed_results = false}, plan.operations)
          : batches_of(plan);
  while (const conformance::BatchMaker make = source()) {
    for (const Request& request : make().requests) {
      if (keys.contains(conformance::Fingerprint::key_of(request))) return request;
    }
  }
  return std::nullopt;
}

conformance::Report judge_subject(const CheckOptions& options, Plan& plan) {
  conformance::CheckSettings settings = choose_settings(options);
  conformance::CaseFiles files{.cases = options.cases.value_or("")};
  const conformance::Subject subject = choose_subject(options, files);
  conformance::Tallies tallies =
      options.cases ? conformance::Tallies() : drop_unsupported(plan, subject);

  Progress progress(options.cases ? 0 : plan.size());
  settings.on_progress = [&](std::uint64_t done) { progress.update(done); };
  tallies.merge(check(options.cases ? batches_of(files, plan.operations) : batches_of(plan),
                      subject, settings));
  conformance::Report report(tallies, subject, settings);
  report.cases =
      options.cases ? conformance::printable(*options.cases) : describe(options.selection, plan);
  return report;
}

void protect_inputs(const CheckOptions& options) {
  std::vector<std::string> inputs =
      those_given({options.cases, options.results, options.selection.mesh});
  inputs.insert(inputs.end(), options.command.begin(), options.command.end());
  check_outputs(those_given({options.update_baseline ? options.baseline : std::nullopt}), inputs);
  if (options.baseline) inputs.push_back(*options.baseline);
  const std::vector<std::string> reports = those_given({options.json, options.junit, options.html});
  check_outputs(reports, inputs);
  for (const std::string& path : reports) {
    if (conformance::is_baseline(path))
      throw Error("{}: it is a baseline, which a report may not replace",
                  conformance::printable(path));
  }
}

conformance::Report judge_and_record(const CheckOptions& options) try {
  conformance::Gate gate = choose_gate(options);
  Plan plan = make_plan(options.selection);
  conformance::Report report = judge_subject(options, plan);
  gate.find_case = [&](const Operation& operation, const std::set<std::uint64_t>& keys) {
    return find_case(options, plan, operation, keys);
  };
  gate.apply(report);

  if (options.baseline && options.update_baseline && report.cases_judged() > 0) {
    write_file(*options.baseline, format_baseline(gate.updated(report)));
    report.notes.push_back(
        fmt::format("Recorded the baseline in {}.", conformance::printable(*options.baseline)));
  }
  return report;
} catch (const Error& error) {
  // A CI server must not find the last run's green report.
  if (options.junit) write_file(*options.junit, conformance::format_junit_error(error.what()));
  throw;
}

}  // namespace

ExitStatus run_check(const CheckOptions& options) {
  protect_inputs(options);
  const conformance::Report report = judge_and_record(options);
  if (options.json) write_file(*options.json, format_json(report));
  if (options.junit) write_file(*options.junit, format_junit(report));
  if (options.html) write_file(*options.html, format_html(report));
  print(format_table(report, wants_colour()));
  if (report.count(conformance::OperationReport::Outcome::kFail) > 0) return kDidNotConform;
  if (!report.passed()) throw Error("no case was judged, so nothing passed");
  return kPassed;
}

}  // namespace truevec::cli
