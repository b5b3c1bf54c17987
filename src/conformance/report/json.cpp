// The JSON report of spec/reports.md. Later releases may add keys, and never change these.
#include <nlohmann/json.hpp>

#include "conformance/report/lines.hpp"
#include "conformance/report/report.hpp"

namespace truevec::conformance {
namespace {

using Json = nlohmann::ordered_json;

// JSON has no infinity.
Json json_of_number(double number) { return std::isinf(number) ? Json("inf") : Json(number); }

Json json_of(const Example& example, const OperationReport& row) {
  const Answer& answer = example.answer;
  Json fields{{"ulps", json_of_number(example.error)},
              {"request", format_request(example.request, Notation::kForPeople)},
              {"expected",
               format_values(expected_under(row.profile, example.request), Notation::kForPeople)},
              {"actual", answer.kind == Answer::Kind::kResult
                             ? format_values(answer.result, Notation::kForPeople)
                             : format_for_people(answer)},
              {"share", json_of_number(example.share)},
              {"request_bits", format_request(example.request, Notation::kBits)},
              {"replay", nullptr}};
  if (!row.adapter_command.empty())
    fields["replay"] = trimmed(adapter_replay(example.request, row.adapter_command));
  if (example.partner) fields["partner"] = json_of(*example.partner, row);
  return fields;
}

Json json_of(const std::optional<Example>& example, const OperationReport& row) {
  return example ? json_of(*example, row) : Json();
}

Json json_of_failure(const OperationReport& row) {
  Json failure = json_of(row.failure, row);
  if (!row.failure) return failure;
  failure["kind"] = row.diagnosis ? row.diagnosis->words : "";
  failure["evidence"] = row.diagnosis ? Json{{"sampled", row.diagnosis->sampled},
                                             {"showing", row.diagnosis->showing},
                                             {"contradicting", row.diagnosis->contradicting}}
                                      : Json();
  return failure;
}

Json json_of(const Comparison::Figures& figures) {
  return {{"correctly_rounded", figures.correctly_rounded},
          {"failed", figures.failed},
          {"worst_loss", figures.worst_loss ? json_of_number(*figures.worst_loss) : Json()}};
}

Json json_of(const std::optional<Comparison>& comparison) {
  if (!comparison) return nullptr;
  return {{"before", json_of(comparison->before)},
          {"now", json_of(comparison->now)},
          {"other_bits", comparison->has_other_bits}};
}

Json json_of(const OperationReport& row) {
  const Tally& tally = row.tally;
  Json hazards = Json::array(), regressions = Json::array();
  for (const auto& [hazard, finding] : tally.hazards) {
    hazards.push_back({{"name", name_of(hazard)},
                       {"count", finding.count},
                       {"example", json_of(finding.example, row)}});
  }
  for (const Regression& regression : row.regressions) {
    regressions.push_back({{"before", regression.before},
                           {"now", regression.now},
                           {"example", json_of(regression.example, row)}});
  }
  return {{"name", row.operation->name},
          {"profile", name_of(row.profile)},
          {"outcome", name_of(row.outcome())},
          {"judged", tally.judged.count},
          {"failed", tally.failed.count},
          {"correctly_rounded", tally.correctly_rounded()},
          {"bits_lost", tally.bits_lost()},
          {"outside_domain", tally.outside_domain},
          {"unsupported", tally.unsupported.count},
          {"rejected", tally.rejected},
          {"error_classes", tally.by_error_class},
          {"worst", json_of(tally.judged.example, row)},
          {"failure", json_of_failure(row)},
          {"hazards", hazards},
          {"problems", row.problems},
          {"waived", row.waived},
          {"covered", row.profile.covers(*row.operation)},
          {"most_of_bound", json_of(tally.most_of_bound.example, row)},
          {"comparison", json_of(row.comparison)},
          {"regressions", regressions},
          {"waivers_needed", row.waivers_needed}};
}

Json json_of(const std::optional<Report::BaselineUse>& baseline) {
  if (!baseline) return nullptr;
  return {
      {"file", baseline->file}, {"operations", baseline->operations}, {"strict", baseline->strict}};
}

}  // namespace

std::string format_json(const Report& report) {
  Json operations = Json::array();
  for (const OperationReport& row : report.operations) operations.push_back(json_of(row));
  const Json whole{{"format", "truevec-report"},
                   {"version", 1},
                   {"suite", report.suite},
                   {"subject", report.subject},
                   {"cases", report.cases},
                   {"passed", report.passed()},
                   {"error", report.error.empty() ? Json() : Json(report.error)},
                   {"baseline", json_of(report.baseline)},
                   {"notes", report.notes},
                   {"operations", operations}};
  return whole.dump(2, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace) + '\n';
}

}  // namespace truevec::conformance
