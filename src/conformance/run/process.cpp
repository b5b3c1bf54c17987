#include "conformance/run/process.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include <fmt/format.h>

#include "conformance/run/child.hpp"

namespace truevec::conformance {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t kErrorTailBytes = 2000;
constexpr std::size_t kPipeBytes = 65536;

bool should_retry() { return errno == EAGAIN || errno == EINTR; }

// These return whether any bytes moved, and close the pipe when it is done with.

bool write_some(Descriptor& pipe, std::string_view& text) {
  if (!pipe.is_open()) return false;
  const ssize_t count = write(pipe.get(), text.data(), text.size());
  if (count > 0) text.remove_prefix(static_cast<std::size_t>(count));
  if (text.empty() || (count < 0 && !should_retry())) pipe.reset();
  return count > 0;
}

bool read_some(Descriptor& pipe, std::string& text) {
  if (!pipe.is_open()) return false;
  std::array<char, kPipeBytes> buffer;
  const ssize_t count = read(pipe.get(), buffer.data(), buffer.size());
  if (count > 0) text.append(buffer.data(), static_cast<std::size_t>(count));
  if (count == 0 || (count < 0 && !should_retry())) pipe.reset();
  return count > 0;
}

void wait_for_pipes(const Child& child) {
  std::array<pollfd, 3> pipes{{{child.input.get(), POLLOUT, 0},
                               {child.output.get(), POLLIN, 0},
                               {child.error.get(), POLLIN, 0}}};
  poll(pipes.data(), pipes.size(), /*milliseconds=*/child.output.is_open() ? 50 : 1);
}

// Hands over the lines from `start` that have ended, and moves it past them. Returns whether any
// was an answer.
bool take_whole_lines(std::string_view output, std::size_t& start, const LineTaker& take_line) {
  bool answered = false;
  for (std::size_t end = 0; (end = output.find('\n', start)) != std::string_view::npos;
       start = end + 1)
    answered = take_line(output.substr(start, end - start)) || answered;
  return answered;
}

}  // namespace

ProcessResult run_process(const std::vector<std::string>& command, std::string_view input,
                          const ProcessLimits& limits, const LineTaker& take_line) {
  const Clock::time_point start = Clock::now();
  Child child(command);
  ProcessResult result;
  std::string output;
  std::size_t line_start = 0;
  for (Clock::time_point last_progress = Clock::now();;) {
    // Asked first, so that all it printed before it ended is still read below.
    const std::optional<std::string> ending = child.ending();
    const bool wrote = write_some(child.input, input);
    const bool printed = read_some(child.output, output);
    if (read_some(child.error, result.error_tail) && result.error_tail.size() > kErrorTailBytes) {
      result.error_tail.erase(0, result.error_tail.size() - kErrorTailBytes);
    }
    result.time = Clock::now() - start;

    if (output.size() > limits.output_bytes) {
      result.fault = fmt::format("flooded its output with more than {} bytes", limits.output_bytes);
      return result;
    }
    if (take_whole_lines(output, line_start, take_line) || wrote) last_progress = Clock::now();
    if (ending && !wrote && !printed) {
      take_line(std::string_view(output).substr(line_start));
      result.fault = *ending;
      return result;
    }
    if (Clock::now() - last_progress > limits.silence) {
      result.fault = "hung";
      result.timed_out = true;
      return result;
    }
    if (!wrote && !printed) wait_for_pipes(child);
  }
}

}  // namespace truevec::conformance
