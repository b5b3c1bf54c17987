#include "conformance/text/cases.hpp"

#include <fmt/format.h>

#include "cli/attitudes.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"

namespace truevec::cli {

ExitStatus run_cases(const Selection& selection) {
  const conformance::Plan plan = make_plan(selection);
  for (const conformance::Operation* operation : plan.operations) {
    if (draws_bodies(selection, *operation)) print_warning(explain_drawn_bodies(*operation));
  }
  print_line(conformance::kCaseFileHeader);
  for (const conformance::Plan::Segment& segment : plan.segments()) {
    print_line(fmt::format("# {}: {}, seed {}, suite {}", segment.operation->name,
                           name_of(segment.family), plan.seed, plan.suite));
    for (std::uint64_t i = segment.begin; i < segment.end; ++i) {
      const conformance::Request request = plan.request(segment, i);
      print_line(format_case(request, oracle_result(request)));
    }
  }
  return kPassed;
}

}  // namespace truevec::cli
