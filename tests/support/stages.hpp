// Finds out which stage settles an input.
#pragma once

#include <map>
#include <string>

#include "conformance/catalogue/operation.hpp"

namespace truevec::test {

enum class Stage { kEstimate, kRecheck, kExact };

struct Probe {
  Stage (*last_stage)(const conformance::Request&);
  conformance::Values (*exact_path_alone)(const conformance::Request&);
  bool has_recheck;
};

// By name, for each operation that has stages.
const std::map<std::string, Probe>& probes();

}  // namespace truevec::test
