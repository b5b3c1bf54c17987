#include "conformance/catalogue/columns.hpp"

#include <algorithm>
#include <array>

#include "conformance/catalogue/frames.hpp"
#include "conformance/catalogue/passing.hpp"
#include "conformance/error.hpp"
#include "conformance/text/cases.hpp"

namespace truevec::conformance {
namespace {

template <class Number>
void append(Number number, std::vector<std::byte>& bytes) {
  const auto raw = std::bit_cast<std::array<std::byte, sizeof(Number)>>(number);
  bytes.insert(bytes.end(), raw.begin(), raw.end());
}

std::vector<Request> in_whole_blocks(std::span<const Request> requests) {
  constexpr std::size_t kWidestBlock = 16;
  std::vector<Request> padded(requests.begin(), requests.end());
  while (padded.size() % kWidestBlock != 0) padded.push_back(requests.front());
  return padded;
}

void require_accepted(Status status, const Operation& operation) {
  if (status != Status::ok)
    throw Error("the array form of {} refused arrays of one length", operation.name);
}

void answer_packed(std::span<const Request> requests, std::vector<Values>& answers) {
  const Operation& operation = *requests.front().operation;
  if (!operation.array_form) {
    const auto& form = operation.list_on_views ? operation.list_on_views : operation.single_form;
    for (const Request& request : requests) answers.push_back(form(request));
    return;
  }
  Columns columns(in_whole_blocks(requests));
  require_accepted(operation.array_form(columns.arrays()), operation);
  for (std::size_t i = 0; i < requests.size(); ++i) answers.push_back(columns.result(i));
}

void confirm_on_views(std::span<const Request> requests, std::span<const Values> answers) {
  const Operation& operation = *requests.front().operation;
  if (!operation.array_form_on_views) return;
  const std::vector<Request> padded = in_whole_blocks(requests);
  Columns columns(padded);
  PerParameter<std::span<const std::byte>> inputs = columns.arrays().inputs;
  if (!columns.scalars().empty()) inputs.push_back(columns.scalars());

  const std::size_t stride = (operation.result_count + 1) * operation.stored_size();
  std::vector<std::byte> results(padded.size() * stride);
  Views views{.inputs = {}, .output = {results.data(), padded.size(), stride}};
  for (const std::span<const std::byte> input : inputs)
    views.inputs.push_back({input.data(), padded.size(), input.size() / padded.size()});
  require_accepted(operation.array_form_on_views(views), operation);
  for (std::size_t i = 0; i < requests.size(); ++i) {
    const Values result = result_at(&results[i * stride], operation);
    if (result == answers[i]) continue;
    throw Error("the array forms give {} packed but {} strided, for {}",
                format_values(answers[i], Notation::kBits), format_values(result, Notation::kBits),
                format_request(requests[i], Notation::kBits));
  }
}

bool share_arguments(const Request& a, const Request& b) {
  return (!a.frames || a.frames->text() == b.frames->text()) &&
         with_shared_arguments(b, a).arguments == b.arguments;
}

// Calls `visit` with each run of requests that belong with its first.
template <class Belong, class Visit>
void for_each_run(std::span<const Request> requests, Belong belong, Visit visit) {
  while (!requests.empty()) {
    std::size_t count = 1;
    while (count < requests.size() && belong(requests[0], requests[count])) ++count;
    visit(requests.first(count));
    requests = requests.subspan(count);
  }
}

}  // namespace

Values result_at(const std::byte* bytes, const Operation& operation) {
  const Format format = operation.result_format;
  if (operation.returns_sign) {
    const auto sign = value_at<Sign>(bytes);
    return format == Format::kBinary64 ? to_values<double>(sign) : to_values<float>(sign);
  }
  Values values;
  for (std::size_t i = 0; i < operation.result_count; ++i, bytes += size_of(format)) {
    if (format == Format::kTruth) {
      values.emplace_back(format, value_at<std::uint8_t>(bytes));
    } else {
      values.push_back(format == Format::kBinary64 ? Value(value_at<double>(bytes))
                                                   : Value(value_at<float>(bytes)));
    }
  }
  return values;
}

Columns::Columns(std::span<const Request> requests) : first_(requests.front()) {
  const Operation& operation = *first_.operation;
  std::size_t begin = 0;
  for (const Parameter& parameter : operation.parameters) {
    std::vector<std::byte>& column = parameter.shared ? scalars_ : inputs_.emplace_back();
    for (const Request& request : requests) {
      for (const Value& value : std::span(&request.arguments[begin], parameter.count)) {
        value.format == Format::kBinary64 ? append(value.as<double>(), column)
                                          : append(value.as<float>(), column);
      }
    }
    begin += parameter.count;
  }
  output_.resize(requests.size() * operation.result_count * operation.stored_size());
}

Arrays Columns::arrays() {
  return {.inputs = {inputs_.begin(), inputs_.end()}, .output = output_, .shared = &first_};
}

Values Columns::result(std::size_t index) const {
  const Operation& operation = *first_.operation;
  return result_at(&output_[index * operation.result_count * operation.stored_size()], operation);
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
  const auto share_operation = [](const Request& a, const Request& b) {
    return a.operation == b.operation;
  };
  for_each_run(requests, share_operation, [&](std::span<const Request> run) {
    for_each_run(run, share_arguments,
                 [&](std::span<const Request> call) { answer_packed(call, answers); });
    confirm_on_views(run, std::span(answers).last(run.size()));
  });
  return answers;
}

}  // namespace truevec::conformance
