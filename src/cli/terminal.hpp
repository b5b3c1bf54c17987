// What is shown only to a person at a terminal.
#pragma once

#include <chrono>
#include <cstdint>

namespace truevec::cli {

// For standard output. NO_COLOR turns it off.
bool wants_colour();

// A line on standard error that appears once a run has taken a second, and is erased at its end.
class Progress {
 public:
  explicit Progress(std::uint64_t total) : total_(total) {}  // Zero if it is not known.
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void update(std::uint64_t done);

 private:
  std::uint64_t total_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  bool is_shown_ = false;
};

}  // namespace truevec::cli
