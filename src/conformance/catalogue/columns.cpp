#include "conformance/catalogue/columns.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "conformance/catalogue/frames.hpp"
#include "conformance/error.hpp"

namespace truevec::conformance {
namespace {

std::size_t size_of(Format format) { return format == Format::kBinary64 ? 8 : 4; }

template <class Number>
void append(Number number, std::vector<std::byte>& bytes) {
  const auto raw = std::bit_cast<std::array<std::byte, sizeof(Number)>>(number);
  bytes.insert(bytes.end(), raw.begin(), raw.end());
}

template <class Number>
Value value_at(const std::byte* bytes) {
  Number number{};
  std::memcpy(&number, bytes, sizeof number);
  return Value(number);
}

bool fit_one_call(const Request& a, const Request& b) {
  return a.operation == b.operation && (!a.frames || a.frames->text() == b.frames->text()) &&
         with_shared_arguments(b, a).arguments == b.arguments;
}

void answer_in_one_call(std::span<const Request> requests, std::vector<Values>& answers) {
  const Operation& operation = *requests.front().operation;
  if (!operation.array_form) {
    for (const Request& request : requests) answers.push_back(operation.single_form(request));
    return;
  }
  constexpr std::size_t kWidestBlock = 16;
  std::vector<Request> padded(requests.begin(), requests.end());
  while (padded.size() % kWidestBlock != 0) padded.push_back(requests.front());
  Columns columns(padded);
  if (operation.array_form(columns.arrays()) != Status::ok) {
    throw Error("the array form of {} refused arrays of one length", operation.name);
  }
  for (std::size_t i = 0; i < requests.size(); ++i) answers.push_back(columns.result(i));
}

}  // namespace

Columns::Columns(std::span<const Request> requests) : first_(requests.front()) {
  const Operation& operation = *first_.operation;
  std::size_t begin = 0;
  for (const Parameter& parameter : operation.parameters) {
    if (!parameter.shared) {
      std::vector<std::byte>& column = inputs_.emplace_back();
      for (const Request& request : requests) {
        for (const Value& value : std::span(&request.arguments[begin], parameter.count)) {
          value.format == Format::kBinary64 ? append(value.as<double>(), column)
                                            : append(value.as<float>(), column);
        }
      }
    }
    begin += parameter.count;
  }
  output_.resize(requests.size() * operation.result_count * size_of(operation.result_format));
}

Arrays Columns::arrays() {
  return {.inputs = {inputs_.begin(), inputs_.end()}, .output = output_, .shared = &first_};
}

Values Columns::result(std::size_t index) const {
  const Operation& operation = *first_.operation;
  Values values;
  for (std::size_t i = 0; i < operation.result_count; ++i) {
    const std::byte* bytes =
        &output_[(index * operation.result_count + i) * size_of(operation.result_format)];
    values.push_back(operation.result_format == Format::kBinary64 ? value_at<double>(bytes)
                                                                  : value_at<float>(bytes));
  }
  return values;
}

Request with_shared_arguments(Request request, const Request& source) {
  std::size_t begin = 0;
  for (const Parameter& parameter : request.operation->parameters) {
    if (parameter.shared)
      std::copy_n(&source.arguments[begin], parameter.count, &request.arguments[begin]);
    begin += parameter.count;
  }
  request.frames = source.frames;
  return request;
}

std::vector<Values> answer_with_array_forms(std::span<const Request> requests) {
  std::vector<Values> answers;
  while (!requests.empty()) {
    std::size_t count = 1;
    while (count < requests.size() && fit_one_call(requests[0], requests[count])) ++count;
    answer_in_one_call(requests.first(count), answers);
    requests = requests.subspan(count);
  }
  return answers;
}

}  // namespace truevec::conformance
