#include "cli/gate.hpp"

#include <charconv>
#include <cmath>
#include <filesystem>

#include "conformance/text/names.hpp"

namespace truevec::cli {
namespace {

using conformance::Error;

double parse_tolerance(std::string_view text) {
  double factor = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), factor);
  if (error != std::errc() || end != text.data() + text.size() || !(factor >= 1) ||
      std::isinf(factor))
    throw Error("--tolerance takes a factor of 1 or more, not {}", conformance::quote(text));
  return factor;
}

conformance::Example example_at(const conformance::Batch& batch, std::size_t index,
                                const conformance::Subject& subject,
                                const conformance::CheckSettings& settings) {
  const conformance::Request& request = batch.requests[index];
  const conformance::Answer answer =
      subject.ask ? subject.ask({&request, 1}).front() : subject.answers_to(batch).at(index);
  const conformance::Verdict verdict =
      judge(settings.profile_of(*request.operation), request, answer, settings.suite);
  return {request, answer, verdict.error, 0, verdict.share};
}

}  // namespace

conformance::Gate choose_gate(const CheckOptions& options) {
  conformance::Gate gate;
  for (const std::string& choice : options.fail_on) {
    for (const std::string_view name : conformance::hazard_names()) {
      gate.fail_on.insert(conformance::hazard_named(choice == "all" ? name : choice));
    }
  }
  gate.baseline.suite = conformance::kLatestSuite;
  if (!options.baseline) return gate;
  if (std::filesystem::exists(*options.baseline)) {
    gate.baseline = conformance::read_baseline(*options.baseline);
  } else if (!options.update_baseline) {
    throw Error("{}: there is no such baseline; --update-baseline records one",
                conformance::printable(*options.baseline));
  }
  gate.baseline_file = conformance::printable(*options.baseline);
  gate.compares = !options.update_baseline;
  gate.strict = options.strict;
  if (options.tolerance) gate.tolerance = parse_tolerance(*options.tolerance);
  if (options.tolerance && gate.compares && gate.baseline.suite == 1)
    throw Error(
        "--tolerance needs a baseline of suite 2; --suite 2 --update-baseline moves {} there",
        gate.baseline_file);
  return gate;
}

void require_comparable(const conformance::Gate& gate, int suite) {
  if (gate.compares && suite != gate.baseline.suite) {
    throw Error(
        "--suite {} conflicts with {}, which was recorded on suite {}.\n"
        "  Leave --suite out, or record the baseline again with --update-baseline.",
        suite, gate.baseline_file, gate.baseline.suite);
  }
  if (gate.compares && gate.baseline.is_outdated) {
    throw Error(
        "{}: suite 2 now needs a baseline of format 2. Record it again with --update-baseline.",
        gate.baseline_file);
  }
}

conformance::Gate::CaseFinder case_finder(conformance::Plan& plan,
                                          const conformance::CaseFiles& files,
                                          const conformance::Subject& subject,
                                          const conformance::CheckSettings& settings) {
  return [&](const conformance::Operation& operation,
             const conformance::Gate::CaseTest& is_wanted) -> std::optional<conformance::Example> {
    const auto is_file = [](const std::string& path) {
      return std::filesystem::is_regular_file(path);
    };
    if (!files.cases.empty() &&
        !(is_file(files.cases) && std::ranges::all_of(files.results, is_file)))
      return std::nullopt;
    plan.operations = {&operation};
    const conformance::BatchSource source =
        files.cases.empty()
            ? batches_of(plan)
            : batches_of({files.cases, files.results, /*checks_listed_results=*/false},
                         plan.operations);
    std::uint64_t number = 0;
    while (const conformance::BatchMaker make = source()) {
      const conformance::Batch batch = make();
      for (std::size_t i = 0; i < batch.requests.size(); ++i) {
        if (is_wanted(number++, batch.requests[i])) return example_at(batch, i, subject, settings);
      }
    }
    return std::nullopt;
  };
}

}  // namespace truevec::cli
