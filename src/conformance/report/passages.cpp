#include "conformance/report/passages.hpp"

#include <algorithm>
#include <cmath>

#include "conformance/report/figures.hpp"
#include "conformance/report/lines.hpp"
#include "conformance/text/names.hpp"

namespace truevec::conformance {
namespace {

std::string short_answer(const Answer& answer) {
  return answer.kind == Answer::Kind::kResult ? format_values(answer.result, Notation::kForPeople)
                                              : format_for_people(answer);
}

// The bits of a matrix would fill the screen.
std::string full_answer(const Answer& answer) {
  return answer.result.size() > 4 ? short_answer(answer) : format_for_people(answer);
}

std::string what_is_allowed(const Acceptance& acceptance, std::size_t index, bool is_too_low) {
  if (!acceptance.is_judged) return "outside the profile's domain";
  if (acceptance.allowances) {
    const Allowance& allowance = (*acceptance.allowances)[index];
    return fmt::format("where {:.3g} is allowed", is_too_low ? allowance.below : allowance.above);
  }
  return acceptance.profile.kind == Profile::kFaithful ? "where less than an ulp is allowed"
                                                       : "where correct rounding is due";
}

// Of the number that is furthest beyond its bound. Empty if the error has no size.
std::string error_line(const Example& example, const OperationReport& row) {
  if (example.answer.kind != Answer::Kind::kResult || row.operation->is_discrete()) return "";
  const Acceptance acceptance(row.profile, example.request, row.suite);
  const Values result = acceptance.aligned(example.answer.result);
  const auto rank = [&](std::size_t i) {
    return std::pair(acceptance.is_judged ? acceptance.share(i, result[i]) : 0,
                     error_in_ulps(result[i], acceptance.expectation[i]));
  };
  std::size_t worst = 0;
  for (std::size_t i = 1; i < result.size(); ++i) worst = rank(i) > rank(worst) ? i : worst;
  worst = example.shown_number.value_or(worst);
  const Expected& expected = acceptance.expectation[worst];
  if (!all_finite({result[worst], expected.rounded}) || rank(worst).second == 0) return "";
  const double shortfall = expected.exact.excess_over(result[worst].to_double());
  const bool has_ulps = expected.rounded.to_double() != 0;
  return fmt::format("  error    {:.3g}{}{}, {}\n", std::abs(shortfall),
                     result.size() > 1 ? " in " + name_of_number(worst, result.size()) : "",
                     has_ulps ? fmt::format(" ({} ulps)", format_figure(rank(worst).second)) : "",
                     what_is_allowed(acceptance, worst, shortfall > 0));
}

std::string replay_lines(const Example& example, const OperationReport& row) {
  return row.adapter_command.empty() ? "" : adapter_replay(example.request, row.adapter_command);
}

std::string diagnosis_sentence(const Diagnosis& diagnosis) {
  if (diagnosis.sampled == 1) return fmt::format("Diagnosis: {}.", diagnosis.words);
  return fmt::format("Diagnosis: {} (seen in {} of {} sampled failures).", diagnosis.words,
                     diagnosis.showing, diagnosis.sampled);
}

void add_failure(const OperationReport& row, std::vector<Passage>& passages) {
  if (!row.failure) return;
  if (row.diagnosis) passages.push_back({"  " + diagnosis_sentence(*row.diagnosis)});
  const bool may_be_old = row.comparison && row.comparison->before.failed > 0;
  passages.push_back(
      {fmt::format("  {} of {} failed{}. For example:", row.tally.failed.count,
                   count_of(row.tally.judged.count, "case"),
                   may_be_old ? fmt::format(", and {} did in the baseline, so this may be old",
                                            row.comparison->before.failed)
                              : ""),
       listing_of(*row.failure, row)});
}

// The gate's problems are sentences, which name a hazard as "hazard NAME".
bool is_a_problem(Hazard hazard, const OperationReport& row) {
  const std::string words = fmt::format("hazard {}", name_of(hazard));
  return std::ranges::any_of(row.problems, [&](std::string_view problem) {
    const std::size_t at = problem.find(words), end = at + words.size();
    return at != std::string_view::npos &&
           (end == problem.size() ||
            std::string_view(" ,:;.\n").find(problem[end]) != std::string::npos);
  });
}

const Example* failing_example(const OperationReport& row) {
  if (!row.regressions.empty()) return &row.regressions.front().example;
  // A waived failure is not why the row fails.
  if (row.failure && row.waived.empty()) return &*row.failure;
  for (const auto& [hazard, finding] : row.tally.hazards) {
    if (is_a_problem(hazard, row)) return &finding.example.value();
  }
  if (row.failure) return &*row.failure;
  return row.tally.skips_inputs() ? &row.tally.unsupported.example.value() : nullptr;
}

}  // namespace

std::string listing_of(const Example& example, const OperationReport& row) {
  if (example.partner) {
    return brief_listing_of(example) + replay_lines(*example.partner, row) +
           replay_lines(example, row);
  }
  // A gate may know a regression's input, but not its answer.
  const bool has_answer = example.answer.kind != Answer::Kind::kUnsupported;
  return wrapped(fmt::format(
             "  {}\n  expected {}\n{}{}", replay_command(example.request),
             full_answer({.result = expected_under(row.profile, example.request)}),
             has_answer ? fmt::format("  actual   {}\n", full_answer(example.answer)) : "",
             error_line(example, row))) +
         replay_lines(example, row);
}

std::string brief_listing_of(const Example& example) {
  const auto line = [](const Example& it, std::string_view end) {
    return wrapped(fmt::format("  {}  gives {}{}", format_request(it.request, Notation::kForPeople),
                               short_answer(it.answer), end));
  };
  if (example.partner) return line(*example.partner, ", but") + line(example, "");
  return line(example, ", not " + short_answer({.result = oracle_result(example.request)}));
}

Passage passage_on(Hazard hazard, const OperationReport& row) {
  const Finding& finding = row.tally.hazards.at(hazard);
  return {fmt::format("  Hazard {}, in {}: {}.", name_of(hazard), count_of(finding.count, "case"),
                      meaning_of(hazard)),
          listing_of(finding.example.value(), row)};
}

std::vector<Passage> decisions_on(const OperationReport& row) {
  std::vector<Passage> passages;
  for (const auto* sentences : {&row.problems, &row.waived}) {
    for (const std::string_view text : *sentences) {
      // Further lines are an example.
      const std::size_t end = std::min(text.find('\n'), text.size());
      passages.push_back({fmt::format("{} {}", row.operation->name, text.substr(0, end)),
                          wrapped(text.substr(std::min(end + 1, text.size())))});
    }
  }
  return passages;
}

std::vector<Passage> passages_of(const OperationReport& row) {
  std::vector<Passage> passages = decisions_on(row);
  if (!passages.empty() && row.comparison) passages.push_back({"  " + summary_of(*row.comparison)});
  for (const Regression& regression : row.regressions) {
    passages.push_back({fmt::format("  This input got worse. Before: {}. Now: {}.",
                                    regression.before, regression.now),
                        listing_of(regression.example, row)});
  }
  for (const auto& [hazard, finding] : row.tally.hazards) {
    if (is_a_problem(hazard, row)) passages.push_back(passage_on(hazard, row));
  }
  add_failure(row, passages);
  if (row.tally.skips_inputs() && row.tally.unsupported.example) {
    passages.push_back(
        {fmt::format("  It was answered 'unsupported' in {} but not in the others. The first:",
                     count_of(row.tally.unsupported.count, "case")),
         listing_of(*row.tally.unsupported.example, row)});
  }
  if (!row.waivers_needed.empty()) {
    passages.push_back({"  To accept this, give a reason and add to the baseline:"});
    for (const std::string& line : row.waivers_needed) passages.back().listing += line + '\n';
  }
  return passages;
}

std::string as_text(const std::vector<Passage>& passages) {
  std::string text;
  for (const Passage& passage : passages) text += wrapped(passage.sentence) + passage.listing;
  return text;
}

std::string failing_input(const OperationReport& row) {
  constexpr std::size_t kMostShown = 36;  // A tetrahedron's faces.
  const Example* const example = failing_example(row);
  if (example == nullptr) return "";
  const Request& request = example->request;
  if (request.arguments.empty()) return "an empty list";
  if (request.arguments.size() > kMostShown)
    return fmt::format("a list of {} vectors", request.arguments.size() / 3);
  return format_request(request, Notation::kForPeople).substr(row.operation->name.size() + 1);
}

}  // namespace truevec::conformance
