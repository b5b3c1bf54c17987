// The lines of spec/formats.md: requests, answers and cases.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "conformance/catalogue/operation.hpp"
#include "conformance/text/values.hpp"

namespace truevec::conformance {

// The first line of every case file that truevec writes.
inline constexpr std::string_view kCaseFileHeader = "# truevec cases, format 1";

struct Case {
  Request request;
  std::optional<Values> result;  // What follows the arrow, if there is one.
};

struct Answer {
  enum class Kind { kResult, kUnsupported, kRejected };

  Kind kind = Kind::kResult;
  Values result;
};

// The name that a line starts with, known or not.
std::string_view name_in(std::string_view line);

// Whether that is the name of an operation on a list.
bool starts_a_list(std::string_view line);

// Empty for a blank line or a comment. These throw an Error that gives the cause.
std::optional<Case> parse_case(std::string_view line);
Answer parse_answer(std::string_view line, const Operation& operation);

std::string format_values(std::span<const Value> values, Notation notation);
std::string format_request(const Request& request, Notation notation);
std::string format_case(const Request& request, const Values& result);

// In decimals, then in bits unless there is a NaN, whose bits mean nothing.
std::string format_for_people(const Answer& answer);

// A shell command that prints the right answer to the request.
std::string replay_command(const Request& request);

// Of one of a result's `count` numbers, such as "y" or "number 7".
std::string name_of_number(std::size_t index, std::size_t count);

}  // namespace truevec::conformance
