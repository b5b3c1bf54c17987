#include "conformance/text/cases.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "conformance/catalogue/catalogue.hpp"
#include "conformance/catalogue/frames.hpp"
#include "conformance/text/names.hpp"
#include "conformance/text/warnings.hpp"

namespace truevec::conformance {
namespace {

using Words = std::span<const std::string_view>;

// Every word is read even if there are too many, since a bad word explains a wrong count.
Values parse_values(Words words, Format format) {
  Values values;
  values.reserve(words.size());
  for (const std::string_view word : words) {
    const Value value = parse_value(word, format);
    warn_of_range_fault(word, value);
    values.push_back(value);
  }
  return values;
}

// To end a message about a wrong count of numbers.
std::string hint_at_separator(std::string_view text) {
  const std::string_view field = grouped_number_in(text);
  return field.empty() ? ""
                       : fmt::format("; if {} has a thousands separator, remove it", quote(field));
}

void warn_of_punctuation(std::string_view text) {
  if (const std::string_view number = bracketed_number_in(text); !number.empty())
    warn(fmt::format("{} is read as positive: if it is negative, write a minus sign",
                     quote(number)));
  for (std::string_view field = grouped_number_in(text); !field.empty();
       field = grouped_number_in(text)) {
    // With more commas it is likelier a vector, as in 100,200,300.
    if (std::count(field.begin(), field.end(), ',') == 1)
      warn(fmt::format("{} is read as two numbers, but may have a thousands separator",
                       quote(field)));
    text.remove_prefix(static_cast<std::size_t>(field.data() - text.data()) + field.size());
  }
}

void require_count(const Operation& operation, std::size_t count, std::string_view text) {
  const std::size_t wanted = operation.argument_count;
  if (operation.takes_list ? count % wanted == 0 : count == wanted) return;
  std::vector<std::string_view> names;
  for (const Parameter& parameter : operation.parameters) names.emplace_back(parameter.name);
  throw Error("{} takes {}{} ({}), not {}{}", operation.name,
              operation.takes_list ? "a multiple of " : "", count_of(wanted, "number"),
              fmt::join(names, " "), count, hint_at_separator(text));
}

Request parse_request(std::string_view text) {
  const std::vector<std::string_view> words = split_words(text);
  if (words.empty()) throw Error("the line has no operation");
  const Operation& operation = operation_named(words[0]);
  std::shared_ptr<const Frames> frames;
  if (operation.frame_count > 0) {
    if (words.size() <= operation.frame_count)
      throw Error("{} takes {} before its numbers", operation.name,
                  count_of(operation.frame_count, "frame"));
    frames = parse_frames(Words(words).subspan(1, operation.frame_count));
  }
  const Words numbers = Words(words).subspan(1 + operation.frame_count);
  if (operation.takes_list && numbers.size() > 3 * kMostListedVectors) {
    throw Error("a case of {} lists at most {} vectors, and this has {}", operation.name,
                kMostListedVectors, count_of(numbers.size(), "number"));
  }
  Request request{.operation = &operation,
                  .arguments = parse_values(numbers, operation.argument_format),
                  .frames = frames};
  require_count(operation, numbers.size(), text);
  warn_of_punctuation(text);
  return request;
}

Values parse_result(std::string_view text, const Operation& operation) {
  const std::vector<std::string_view> words = split_words(text);
  Values result = parse_values(words, operation.result_format);
  if (words.size() != operation.result_count) {
    throw Error("the result of {} is {}, not {}{}", operation.name,
                count_of(operation.result_count, "value"), words.size(), hint_at_separator(text));
  }
  warn_of_punctuation(text);
  return result;
}

// A later format may give old words new meanings, so it is refused rather than guessed at.
void refuse_other_format(std::string_view line) {
  const std::string_view lead = kCaseFileHeader.substr(0, kCaseFileHeader.rfind(' ') + 1);
  if (line.starts_with('"')) line.remove_prefix(1);
  if (!line.starts_with(lead)) return;
  const int latest = kCaseFileHeader.back() - '0';
  version_numbered("case format", without_padding(content_of(line.substr(lead.size()))), latest);
}

}  // namespace

std::string_view name_in(std::string_view line) { return first_word(content_of(line)); }

bool starts_a_list(std::string_view line) {
  const Operation* operation = find_operation(name_in(line));
  return operation != nullptr && operation->takes_list;
}

std::optional<Case> parse_case(std::string_view line) {
  refuse_other_format(line);
  const std::string_view content = content_of(line);
  if (content.empty()) return std::nullopt;
  const std::size_t arrow = content.find("->");
  Case parsed{.request = parse_request(content.substr(0, arrow)), .result = {}};
  if (arrow != std::string_view::npos) {
    parsed.result = parse_result(content.substr(arrow + 2), *parsed.request.operation);
  }
  return parsed;
}

Answer parse_answer(std::string_view line, const Operation& operation) {
  const std::string_view content = content_of(line);
  if (without_padding(content) == "unsupported")
    return {.kind = Answer::Kind::kUnsupported, .result = {}};
  if (without_padding(content) == "rejected")
    return {.kind = Answer::Kind::kRejected, .result = {}};
  return {.result = parse_result(content, operation)};
}

std::string format_values(std::span<const Value> values, Notation notation) {
  std::string text;
  for (const Value& value : values) {
    if (!text.empty()) text += ' ';
    append_value(value, notation, text);
  }
  return text;
}

std::string format_request(const Request& request, Notation notation) {
  std::string text = request.operation->name;
  if (request.frames) text.append(" ").append(request.frames->text()).append(" ");
  const std::vector<Parameter>& parameters = request.operation->parameters;
  for (std::size_t next = 0, position = 0; next < request.arguments.size(); ++position) {
    if (next > 0) text += ' ';
    for (std::size_t i = 0; i < parameters[position % parameters.size()].count; ++i) {
      text += ' ';
      append_value(request.arguments[next++], notation, text);
    }
  }
  return text;
}

std::string format_case(const Request& request, const Values& result) {
  return format_request(request, Notation::kBits) + " -> " + format_values(result, Notation::kBits);
}

std::string format_for_people(const Answer& answer) {
  if (answer.kind != Answer::Kind::kResult)
    return answer.kind == Answer::Kind::kRejected ? "rejected" : "unsupported";
  std::string decimals = format_values(answer.result, Notation::kForPeople);
  if (answer.result.front().format == Format::kTruth || decimals.find("nan") != std::string::npos)
    return decimals;
  return fmt::format("{}  ({})", decimals, format_values(answer.result, Notation::kBits));
}

std::string replay_command(const Request& request) {
  return "truevec eval " + format_request(request, Notation::kForPeople);
}

std::string name_of_number(std::size_t index, std::size_t count) {
  return count <= 4 ? std::string(1, "xyzw"[index]) : fmt::format("number {}", index + 1);
}

}  // namespace truevec::conformance
