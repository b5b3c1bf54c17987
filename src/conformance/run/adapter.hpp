// The runner's side of the adapter protocol in spec/formats.md.
#pragma once

#include <chrono>
#include <span>
#include <string>
#include <vector>

#include "conformance/text/cases.hpp"

namespace truevec::conformance {

struct Adapter {
  std::vector<std::string> command;
  std::chrono::duration<double> timeout{};

  // Its name, version and build, or "" if it does not say.
  [[nodiscard]] std::string describe() const;

  // Starts it once. If it misbehaves, throws an Error with the request that it was on.
  [[nodiscard]] std::vector<Answer> answer(std::span<const Request> requests) const;
};

}  // namespace truevec::conformance
