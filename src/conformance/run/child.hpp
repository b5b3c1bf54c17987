// A child process with pipes, in a process group of its own that never outlives this program.
#pragma once

#include <sys/types.h>

#include <atomic>
#include <optional>
#include <string>
#include <vector>

namespace truevec::conformance {

// At one time.
inline constexpr unsigned kMostChildren = 256;

class Descriptor {
 public:
  Descriptor() = default;
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { reset(); }

  [[nodiscard]] int get() const { return number_; }
  [[nodiscard]] bool is_open() const { return number_ >= 0; }
  void reset(int number = -1);

 private:
  int number_ = -1;
};

class Child {
 public:
  explicit Child(const std::vector<std::string>& command);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  // Empty while it runs. Then how it failed, or "" if it did not.
  [[nodiscard]] std::optional<std::string> ending() const;

  // Our ends of its standard streams. None of them blocks.
  Descriptor input, output, error;

 private:
  pid_t id_ = 0;
  std::atomic<pid_t>* registration_ = nullptr;
};

}  // namespace truevec::conformance
