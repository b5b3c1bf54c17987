#include "conformance/text/cases.hpp"

#include <array>
#include <set>

#include <fmt/format.h>

#include "cli/attitudes.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/profiles.hpp"
#include "conformance/judge/accepted_ends.hpp"
#include "conformance/text/interval_cases.hpp"
#include "conformance/text/names.hpp"

namespace truevec::cli {
namespace {

void print_case_file(const conformance::Plan& plan) {
  print_line(conformance::kCaseFileHeader);
  for (const conformance::Plan::Segment& segment : plan.segments()) {
    print_line(fmt::format("# {}: {}, seed {}, suite {}", segment.operation->name,
                           name_of(segment.family), plan.seed, plan.suite));
    for (std::uint64_t i = segment.begin; i < segment.end; ++i) {
      const conformance::Request request = plan.request(segment, i);
      print_line(format_case(request, oracle_result(request)));
    }
  }
}

// Returns the operations that got a case.
std::set<const conformance::Operation*> print_judged_cases(
    const conformance::Plan& plan, const conformance::CheckSettings& settings) {
  std::set<const conformance::Operation*> written;
  for (const conformance::Plan::Segment& segment : plan.segments()) {
    const conformance::Profile profile = settings.profile_of(*segment.operation);
    if (!profile.covers(*segment.operation)) continue;
    for (std::uint64_t i = segment.begin; i < segment.end; ++i) {
      const conformance::Request request = plan.request(segment, i);
      const conformance::Acceptance acceptance(profile, request, plan.suite);
      if (!acceptance.is_judged) continue;
      if (written.empty()) print_line(conformance::format_interval_header(plan.suite, plan.seed));
      written.insert(segment.operation);
      const auto [low, high] = accepted_ends(acceptance);
      print_line(conformance::format_interval_case(
          {request, name_of(segment.family), name_of(profile),
           rounded_values(acceptance.expectation), low, high, acceptance.takes_either_sign}));
    }
  }
  return written;
}

void print_interval_file(const conformance::Plan& plan, const CasesOptions& options) {
  const conformance::CheckSettings settings = choose_profiles(options.profiles, plan.suite);
  const std::set<const conformance::Operation*> written = print_judged_cases(plan, settings);
  for (const conformance::Operation* operation : plan.operations) {
    const bool is_named =
        !options.selection.operations.empty() || settings.own_profiles.contains(operation);
    if (!is_named || written.contains(operation)) continue;
    const conformance::Profile profile = settings.profile_of(*operation);
    print_warning(fmt::format(
        "{} has no case: the {} profile {}", operation->name, name_of(profile),
        profile.covers(*operation) ? "judges none that was drawn" : "does not cover it"));
  }
  if (written.empty()) throw conformance::Error("no case is judged, so none was written");
}

}  // namespace

ExitStatus run_cases(const CasesOptions& options) {
  constexpr auto kFormats = std::to_array<std::string_view>({"text", "jsonl"});
  const bool as_text =
      conformance::index_of_name("format", options.format.value_or("text"), kFormats) == 0;
  if (as_text && !options.profiles.empty())
    throw conformance::Error(
        "--profile needs --format jsonl: a text file holds only exact results");
  const conformance::Plan plan = make_plan(options.selection);
  for (const conformance::Operation* operation : plan.operations) {
    if (draws_bodies(options.selection, *operation))
      print_warning(explain_drawn_bodies(*operation));
  }
  if (as_text) {
    print_case_file(plan);
  } else {
    print_interval_file(plan, options);
  }
  return kPassed;
}

}  // namespace truevec::cli
