#include "conformance/text/interval_cases.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "conformance/catalogue/frames.hpp"
#include "conformance/text/cases.hpp"

namespace truevec::conformance {
namespace {

using nlohmann::ordered_json;

// JSON's own numbers have no infinity or NaN, and some parsers lose a zero's sign or the last bit.
// These spellings are the ones that the most languages read.
std::string portable_numeral(double number) {
  if (std::isnan(number)) return "NaN";
  if (std::isinf(number)) return number > 0 ? "Infinity" : "-Infinity";
  return fmt::format("{}", number);
}

std::vector<std::string> portable_numerals(std::span<const Value> values) {
  std::vector<std::string> numerals;
  for (const Value& value : values) numerals.push_back(portable_numeral(value.to_double()));
  return numerals;
}

const char* type_name_of(Format format) {
  if (format == Format::kTruth) return "truth";
  return format == Format::kBinary32 ? "f32" : "f64";
}

ordered_json named_arguments(const Request& request) {
  const Operation& operation = *request.operation;
  std::span<const Value> rest = request.arguments;
  if (operation.takes_list) return {{"list", portable_numerals(rest)}};
  ordered_json arguments;
  for (const Parameter& parameter : operation.parameters) {
    // The catalogue names the parts of a shape that is converted, and not the whole.
    const bool is_nameless = operation.frame_count > 0 && parameter.count > 3;
    arguments[is_nameless ? "shape" : parameter.name] =
        portable_numerals(rest.first(parameter.count));
    rest = rest.subspan(parameter.count);
  }
  return arguments;
}

}  // namespace

std::string format_interval_header(int suite, std::uint64_t seed) {
  return ordered_json{{"format", "truevec-intervals"},
                      {"version", 1},
                      {"suite", suite},
                      {"seed", std::to_string(seed)}}
      .dump();
}

std::string format_interval_case(const IntervalCase& each) {
  const Operation& operation = *each.request.operation;
  ordered_json line;
  line["op"] = operation.name;
  line["profile"] = each.profile;
  line["family"] = each.family;
  line["in"] = type_name_of(operation.argument_format);
  line["out"] = operation.returns_sign ? "sign" : type_name_of(operation.result_format);
  if (each.request.frames) line["frames"] = split_words(each.request.frames->text());
  line["args"] = named_arguments(each.request);
  line["expected"] = portable_numerals(each.expected);
  line["lo"] = portable_numerals(each.low);
  line["hi"] = portable_numerals(each.high);
  if (each.takes_either_sign) line["either_sign"] = true;
  line["request"] = format_request(each.request, Notation::kDecimal);
  return line.dump();
}

}  // namespace truevec::conformance
