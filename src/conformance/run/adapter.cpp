#include "conformance/run/adapter.hpp"

#include <algorithm>

#include "conformance/run/process.hpp"
#include "conformance/text/names.hpp"

namespace truevec::conformance {
namespace {

using Seconds = std::chrono::duration<double>;

// Thirty-two doubles in full decimals fit.
constexpr std::size_t kMostBytesPerAnswer = 1024;
constexpr std::size_t kMostDescriptionBytes = 200;

std::string_view without_byte_order_mark(std::string_view line) {
  if (line.starts_with("\xef\xbb\xbf")) line.remove_prefix(3);
  return line;
}

// One start of the adapter.
struct Attempt {
  Attempt(const Adapter& adapter, std::span<const Request> requests, Seconds timeout) {
    std::string input;
    for (const Request& request : requests)
      input += format_request(request, Notation::kBits) + '\n';
    process = run_process(
        adapter.command, input,
        {.silence = timeout, .output_bytes = (requests.size() + 64) * kMostBytesPerAnswer},
        [&](std::string_view line) {
          return take_answer(without_byte_order_mark(line), requests);
        });
    if (!process.fault.empty()) {
      fault = process.fault;
    } else if (fault.empty() && lines != requests.size()) {
      fault = fmt::format("printed {} for {}", count_of(lines, "line"),
                          count_of(requests.size(), "request"));
    }
  }

  bool take_answer(std::string_view line, std::span<const Request> requests) {
    if (content_of(line).empty() || ++lines > requests.size() || !fault.empty()) return false;
    try {
      answers.push_back(parse_answer(line, *requests[lines - 1].operation));
    } catch (const Error& error) {
      fault =
          fmt::format("printed {} on line {} of its output: {}", quote(line), lines, error.what());
    }
    return fault.empty();
  }

  ProcessResult process;
  std::size_t lines = 0;  // Other than comments and blank ones.
  std::vector<Answer> answers;
  std::string fault;
};

Error fault_error(const Adapter& adapter, const Attempt& failed, std::string_view place) {
  const std::string wait =
      failed.process.timed_out
          ? fmt::format(": it neither read nor answered for {:g} s (see --timeout)",
                        adapter.timeout.count())
          : "";
  std::string tail = printable(failed.process.error_tail);
  if (tail.ends_with('\n')) tail.pop_back();
  return Error("the adapter {}{}\n  {}{}{}", failed.fault, wait, place,
               tail.empty() ? "" : "\n  its standard error ends:\n", tail);
}

// An adapter need not flush, so its output does not show where it went wrong: halving does.
const Request& find_suspect(const Adapter& adapter, std::span<const Request> suspects,
                            Seconds timeout) {
  while (suspects.size() > 1) {
    const std::span<const Request> half = suspects.first(suspects.size() / 2);
    suspects = Attempt(adapter, half, timeout).fault.empty() ? suspects.subspan(half.size()) : half;
  }
  return suspects.front();
}

// Waiting out the whole timeout at each of a dozen halvings would take minutes.
Seconds patience_for(const Adapter& adapter, Seconds start_up) {
  return std::min(adapter.timeout, std::max(adapter.timeout / 10, Seconds(1)) + 2 * start_up);
}

// An adapter may be older than the name, and take it for one that it knows.
std::string hint_at_suite(const Operation& operation) {
  if (operation.first_suite == 1) return "";
  return fmt::format(
      "\n  {} came with suite {}. An adapter that lacks it should answer 'unsupported';\n"
      "  --suite {} leaves it out.",
      operation.name, operation.first_suite, operation.first_suite - 1);
}

Error diagnose(const Adapter& adapter, std::span<const Request> requests, const Attempt& failed) {
  const Attempt idle(adapter, {}, adapter.timeout);
  // An adapter may fail without requests for a reason of its own, which must not hide the real one.
  if (idle.fault == failed.fault &&
      (idle.process.timed_out || idle.process.error_tail == failed.process.error_tail))
    return fault_error(adapter, idle, "it does that with no request at all, as it starts or ends");

  Seconds patience =
      failed.process.timed_out ? patience_for(adapter, idle.process.time) : adapter.timeout;
  for (;;) {
    const Request& suspect = find_suspect(adapter, requests, patience);
    // With the whole timeout, so that no request is blamed for being merely slow.
    const Attempt alone(adapter, {&suspect, 1}, adapter.timeout);
    if (!alone.fault.empty()) {
      return fault_error(adapter, alone,
                         fmt::format("on the request: {}\n  in decimals:    {}{}",
                                     format_request(suspect, Notation::kBits),
                                     format_request(suspect, Notation::kDecimal),
                                     hint_at_suite(*suspect.operation)));
    }
    // An adapter that loads its library at the first request starts more slowly than it seemed to.
    if (patience == adapter.timeout || alone.process.time < patience / 2) break;
    patience = patience_for(adapter, alone.process.time);
  }
  return fault_error(
      adapter, failed,
      fmt::format("no single request makes it do that: {}does it keep state? The batch began "
                  "with:\n    {}",
                  failed.process.timed_out ? "is it slow, or " : "",
                  format_request(requests.front(), Notation::kBits)));
}

}  // namespace

std::string Adapter::describe() const {
  std::vector<std::string> lines;
  const auto take_line = [&](std::string_view line) {
    line = trimmed(without_byte_order_mark(line));
    if (content_of(line).empty()) return false;
    lines.emplace_back(line);  // Whole, since a name such as C# starts no comment.
    return lines.size() == 1;
  };
  const ProcessResult result = run_process(
      command, "describe\n", {.silence = timeout, .output_bytes = kMostBytesPerAnswer}, take_line);
  if (!result.fault.empty() || lines.size() != 1 || content_of(lines[0]) == "unsupported")
    return "";
  return printable(lines[0].substr(0, kMostDescriptionBytes));
}

std::vector<Answer> Adapter::answer(std::span<const Request> requests) const {
  Attempt attempt(*this, requests, timeout);
  if (!attempt.fault.empty()) throw diagnose(*this, requests, attempt);
  return std::move(attempt.answers);
}

}  // namespace truevec::conformance
