// Runs the stages of an operation one at a time.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "conformance/catalogue/operation.hpp"
#include "formula/tape.hpp"
#include "stages/stage.hpp"

namespace truevec::test {

using scalar::Stage;

// The outputs that a stage is certain of. A slack's is 1 if it holds, and 0 if not.
using Certain = std::vector<std::optional<conformance::Value>>;

struct Probe {
  const formula::Tape* tape;
  bool is_one_instruction;
  Stage (*last_stage)(const conformance::Values& arguments);
  Certain (*alone)(Stage, const conformance::Values& arguments);
};

// By name, for each operation that has all of its stages compiled, in each format.
const std::map<std::string, Probe>& probes();

}  // namespace truevec::test
