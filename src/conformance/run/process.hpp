// Runs a program as a filter, and survives whatever it does.
#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace truevec::conformance {

struct ProcessLimits {
  std::chrono::duration<double> silence{};  // How long it may neither read nor answer.
  std::size_t output_bytes = 0;
};

struct ProcessResult {
  std::string error_tail;  // The end of its standard error.
  std::string fault;       // Such as "exited with status 3". Empty if it ended well.
  bool timed_out = false;
  std::chrono::duration<double> time{};
};

// Takes a line of output, and returns whether it is an answer. Nothing else is a sign of life.
using LineTaker = std::function<bool(std::string_view line)>;

// No shell is involved. The program and all that it started are gone on return. Throws an Error if
// it cannot be started.
ProcessResult run_process(const std::vector<std::string>& command, std::string_view input,
                          const ProcessLimits& limits, const LineTaker& take_line);

}  // namespace truevec::conformance
