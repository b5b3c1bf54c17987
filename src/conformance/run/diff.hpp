// Compares two subjects' answers with each other.
#pragma once

#include <string>

#include "conformance/run/subject.hpp"

namespace truevec::conformance {

struct DiffResult {
  std::uint64_t compared = 0, different = 0;
  std::string text;  // For the terminal.
};

// Any NaN equals any NaN. An operation that one of them does not support is not compared.
DiffResult diff(const BatchSource& source, const Subject& left, const Subject& right,
                unsigned threads);

}  // namespace truevec::conformance
