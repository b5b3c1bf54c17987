#include "conformance/run/diff.hpp"

#include <algorithm>
#include <filesystem>

#include "cli/adapters.hpp"
#include "cli/attitudes.hpp"
#include "cli/commands.hpp"
#include "cli/coverage.hpp"
#include "cli/output.hpp"
#include "conformance/run/check.hpp"
#include "conformance/text/names.hpp"

namespace truevec::cli {
namespace {

// A bundled adapter's name comes before a file of that name; ./glm is the file.
bool names_a_file(const std::string& operand) {
  const std::vector<std::string_view> names = bundled_adapter_names();
  if (std::find(names.begin(), names.end(), operand) != names.end()) return false;
  return operand.find_first_of("./") != std::string::npos || std::filesystem::exists(operand);
}

// So that no time goes on making cases that neither answers.
void drop_unsupported_by_both(conformance::Plan& plan,
                              const std::vector<conformance::Subject>& subjects) {
  const std::vector<const conformance::Operation*> all = plan.operations;
  const conformance::Tallies lacking_in_first = drop_unsupported(plan, subjects[0]);
  plan.operations.clear();
  for (const auto& [operation, tally] : lacking_in_first) plan.operations.push_back(operation);
  const conformance::Tallies lacking_in_both = drop_unsupported(plan, subjects[1]);
  plan.operations = all;
  std::erase_if(plan.operations,
                [&](const auto* operation) { return lacking_in_both.contains(operation); });
}

}  // namespace

ExitStatus run_diff(const DiffOptions& options) {
  if (options.operands.size() + options.commands.size() != 2) {
    throw conformance::Error(
        "diff takes two of: an adapter's name, a result file, or -- COMMAND...");
  }
  conformance::Plan plan = make_plan(options.selection);
  conformance::CaseFiles files{
      .cases = options.cases.value_or(""), .checks_listed_results = false, .suite = plan.suite};
  std::vector<conformance::Subject> subjects;
  for (const std::string& operand : options.operands) {
    subjects.push_back(names_a_file(operand)
                           ? subject_of_results(operand, files)
                           : subject_of_command(bundled_adapter_command(operand), options));
  }
  for (const std::vector<std::string>& command : options.commands)
    subjects.push_back(subject_of_command(command, options));
  // Without --cases, a result file must list its requests too.
  if (files.cases.empty() && !files.results.empty()) files.cases = files.results.front();
  for (const conformance::Subject& subject : subjects)
    warn_of_unchecked_attitudes(options.selection, subject);
  if (files.cases.empty()) drop_unsupported_by_both(plan, subjects);

  const conformance::DiffResult result =
      diff(files.cases.empty() ? batches_of(plan) : batches_of(files, plan.operations), subjects[0],
           subjects[1], options.jobs);
  print(result.text);
  if (const auto note = note_on_attitudes(options.selection)) print_line(*note);
  if (const std::string gap = find_gap(result, options.selection); !gap.empty())
    throw conformance::Error("{}", gap);
  print_line(result.conclusion());
  return result.different > 0 ? kDidNotConform : kPassed;
}

}  // namespace truevec::cli
