#include "conformance/run/adapter.hpp"

#include <algorithm>

#include "conformance/run/process.hpp"
#include "conformance/text/names.hpp"

namespace truevec::conformance {
namespace {

using Seconds = std::chrono::duration<double>;

// Twelve doubles in full decimals fit several times over.
constexpr std::size_t kMostBytesPerAnswer = 1024;
constexpr std::size_t kMostDescriptionBytes = 200;

std::vector<std::string_view> lines_of(std::string_view text) {
  if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    const std::string_view line = text.substr(0, end);
    if (!content_of(line).empty()) lines.push_back(line);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return lines;
}

// One start of the adapter.
struct Attempt {
  Attempt(const Adapter& adapter, std::span<const Request> requests, Seconds timeout) {
    std::string input;
    for (const Request& request : requests)
      input += format_request(request, Notation::kBits) + '\n';
    process = run_process(
        adapter.command, input,
        {.silence = timeout, .output_bytes = (requests.size() + 64) * kMostBytesPerAnswer});
    fault = process.fault;
    if (fault.empty()) read_answers(requests);
  }

  void read_answers(std::span<const Request> requests) {
    const std::vector<std::string_view> lines = lines_of(process.output);
    for (std::size_t i = 0; i < std::min(lines.size(), requests.size()); ++i) {
      try {
        answers.push_back(parse_answer(lines[i], *requests[i].operation));
      } catch (const Error& error) {
        fault = fmt::format("printed {} on line {} of its output: {}", quote(lines[i]), i + 1,
                            error.what());
        return;
      }
    }
    if (lines.size() != requests.size()) {
      fault = fmt::format("printed {} for {}", count_of(lines.size(), "line"),
                          count_of(requests.size(), "request"));
    }
  }

  ProcessResult process;
  std::vector<Answer> answers;
  std::string fault;
};

// An adapter need not flush, so its output does not show where it went wrong: halving does.
Error diagnose(const Adapter& adapter, std::span<const Request> requests, Attempt failed) {
  // Waiting out the whole timeout at each of a dozen halvings would take minutes.
  const Seconds timeout =
      failed.process.timed_out
          ? std::min(adapter.timeout, std::max(adapter.timeout / 10, Seconds(1)))
          : adapter.timeout;
  std::span<const Request> suspects = requests;
  while (suspects.size() > 1) {
    const std::span<const Request> half = suspects.first(suspects.size() / 2);
    suspects = Attempt(adapter, half, timeout).fault.empty() ? suspects.subspan(half.size()) : half;
  }
  Attempt alone(adapter, suspects, timeout);
  std::string place = fmt::format(
      "  no single request makes it do that: does it keep state? The batch began with:\n    {}",
      format_request(requests.front(), Notation::kBits));
  if (!alone.fault.empty()) {
    failed = std::move(alone);
    place = fmt::format("  on the request: {}\n  in decimals:    {}",
                        format_request(suspects.front(), Notation::kBits),
                        format_request(suspects.front(), Notation::kDecimal));
  }
  if (failed.process.timed_out) {
    failed.fault += fmt::format(": it neither read nor printed for {:g} s (see --timeout)",
                                adapter.timeout.count());
  }
  std::string tail = printable(failed.process.error_tail);
  if (tail.ends_with('\n')) tail.pop_back();
  return Error("the adapter {}\n{}{}{}", failed.fault, place,
               tail.empty() ? "" : "\n  its standard error ends:\n", tail);
}

}  // namespace

std::string Adapter::describe() const {
  const ProcessResult result =
      run_process(command, "describe\n", {.silence = timeout, .output_bytes = kMostBytesPerAnswer});
  const std::vector<std::string_view> lines = lines_of(result.output);
  if (!result.fault.empty() || lines.size() != 1 || content_of(lines[0]) == "unsupported")
    return "";
  return printable(content_of(lines[0]).substr(0, kMostDescriptionBytes));
}

std::vector<Answer> Adapter::answer(std::span<const Request> requests) const {
  Attempt attempt(*this, requests, timeout);
  if (!attempt.fault.empty()) throw diagnose(*this, requests, std::move(attempt));
  return std::move(attempt.answers);
}

}  // namespace truevec::conformance
