#pragma once

#include <algorithm>
#include <string>

#include "conformance/catalogue/operation.hpp"

namespace truevec::test {

// From the project's root. tools/golden.py writes it.
inline std::string golden_file_of(const conformance::Operation& operation) {
  std::string name(operation.first_suite == 1 ? operation.stem() : operation.name);
  std::replace(name.begin(), name.end(), ':', '_');
  return "tests/golden/" + name + ".txt";
}

}  // namespace truevec::test
