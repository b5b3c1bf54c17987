#include "conformance/catalogue/conversion_row.hpp"

#include "conformance/catalogue/expectation.hpp"

namespace truevec::conformance {
namespace {

std::string_view format_marks(Format in, Format out) {
  if (in == Format::kBinary32) return out == Format::kBinary32 ? "" : ":f32:f64";
  return out == Format::kBinary64 ? ":f64" : ":f64:f32";
}

Expectation expect(const ConversionFacts& facts, const Request& request) {
  PerNumber<double> numbers;
  for (const Value& value : request.arguments) numbers.push_back(value.to_double());
  PerNumber<oracle::Digits> reals;
  for (const oracle::Real& exact :
       facts.oracle({request.frames->for_oracle(), {numbers.data(), numbers.size()}}))
    reals.push_back(exact.digits());
  return expectation_of_reals({reals.data(), reals.size()}, *request.operation);
}

}  // namespace

void complete_conversion(Operation& row, const ConversionFacts& facts) {
  row.name = std::string(facts.stem).append(format_marks(row.argument_format, row.result_format));
  row.frame_count = facts.frame_count;
  row.rounds_outward = facts.steps == textbook::Steps::kOutwardBox;
  for (Parameter& parameter : row.parameters) parameter.shared = false;
  row.oracle = [facts](const Request& request) { return expect(facts, request); };
  row.textbook = [facts](const Request& request, int /*suite*/) {
    return textbook::conversion(facts.steps, request);
  };
  const bool scales =
      facts.steps != textbook::Steps::kMove && facts.steps != textbook::Steps::kAttitude;
  row.habits.mesh_part = scales ? MeshPart::kCorners : MeshPart::kEdges;
}

}  // namespace truevec::conformance
