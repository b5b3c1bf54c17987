#include "conformance/run/check.hpp"

#include "cli/adapters.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "conformance/report/table.hpp"
#include "conformance/run/adapter.hpp"
#include "conformance/text/names.hpp"

namespace truevec::cli {
namespace {

using conformance::Error;

conformance::Adapter choose_adapter(const CheckOptions& options) {
  if (options.adapter.has_value() == !options.command.empty()) {
    throw Error("check takes either an adapter's name ({}) or -- COMMAND...",
                fmt::join(bundled_adapter_names(), ", "));
  }
  if (!(options.timeout_seconds > 0)) throw Error("--timeout takes a positive number of seconds");
  return {.command = options.adapter ? bundled_adapter_command(*options.adapter) : options.command,
          .timeout = std::chrono::duration<double>(options.timeout_seconds)};
}

std::string describe_cases(const CheckOptions& options, const conformance::Plan& plan) {
  if (options.cases) return conformance::printable(*options.cases);
  std::vector<std::string> families;
  for (const conformance::Family family : plan.families) families.emplace_back(name_of(family));
  if (plan.mesh && options.selection.mesh) {
    families.back() = fmt::format("{} ({})", conformance::printable(*options.selection.mesh),
                                  conformance::count_of(plan.mesh->triangles.size(), "triangle"));
  }
  return fmt::format("{}; seed {}", fmt::join(families, ", "), plan.seed);
}

ExitStatus status_of(const conformance::Tallies& tallies) {
  bool judged_any = false;
  for (const auto& [operation, tally] : tallies) {
    if (!tally.conforms()) return kDidNotConform;
    judged_any = judged_any || tally.judged > 0;
  }
  if (!judged_any) throw Error("no case was judged, so nothing passed");
  return kPassed;
}

}  // namespace

ExitStatus run_check(const CheckOptions& options) {
  const conformance::Adapter adapter = choose_adapter(options);
  const conformance::Profile profile = conformance::profile_named(options.profile);
  const conformance::Plan plan = make_plan(options.selection);
  std::optional<conformance::LineReader> file;
  if (options.cases) file.emplace(*options.cases);

  const conformance::Tallies tallies = conformance::check(
      file ? batches_of(*file, plan.operations) : batches_of(plan),
      [&](std::span<const conformance::Request> requests) { return adapter.answer(requests); },
      profile, options.jobs);

  std::string subject = adapter.describe();
  if (subject.empty())
    subject = conformance::printable(fmt::format("{}", fmt::join(adapter.command, " ")));
  print(fmt::format("Subject: {}\nCases:   {}\n\n", subject, describe_cases(options, plan)));
  print(format_report(tallies, profile));
  return status_of(tallies);
}

}  // namespace truevec::cli
