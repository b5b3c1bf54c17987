// Compares two subjects' answers with each other.
#pragma once

#include <map>
#include <string>

#include "conformance/run/subject.hpp"

namespace truevec::conformance {

struct DiffResult {
  // One line, which starts with SAME or DIFFERENT.
  [[nodiscard]] std::string conclusion() const;

  std::uint64_t compared = 0, different = 0;
  std::map<const Operation*, std::uint64_t> differences{};  // For each that was compared.
  std::string text;  // For the terminal, before the conclusion.
};

// Any NaN equals any NaN. An operation that one of them does not support is not compared.
DiffResult diff(const BatchSource& source, const Subject& left, const Subject& right,
                unsigned threads);

}  // namespace truevec::conformance
