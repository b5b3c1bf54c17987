// The JSON report of spec/gate.md. Later releases may add keys, and never change these.
#include <nlohmann/json.hpp>

#include "conformance/judge/diagnosis.hpp"
#include "conformance/report/report.hpp"

namespace truevec::conformance {
namespace {

using Json = nlohmann::ordered_json;

Json json_of(const std::optional<Example>& example) {
  if (!example) return nullptr;
  const bool rejected = example->answer.kind == Answer::Kind::kRejected;
  return {{"ulps", std::isinf(example->error) ? Json("inf") : Json(example->error)},
          {"request", format_request(example->request, Notation::kDecimal)},
          {"expected", format_values(oracle_result(example->request), Notation::kDecimal)},
          {"actual",
           rejected ? "rejected" : format_values(example->answer.result, Notation::kDecimal)}};
}

Json json_of(const OperationReport& row) {
  const Tally& tally = row.tally;
  Json hazards = Json::array(), failure = json_of(row.failure);
  for (const auto& [hazard, finding] : tally.hazards) {
    hazards.push_back({{"name", name_of(hazard)},
                       {"count", finding.count},
                       {"example", json_of(finding.example)}});
  }
  if (row.failure) failure["kind"] = diagnose(row.failure->request, row.failure->answer);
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
          {"worst", json_of(tally.judged.example)},
          {"failure", failure},
          {"hazards", hazards},
          {"problems", row.problems},
          {"waived", row.waived}};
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
