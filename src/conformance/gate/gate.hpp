// Decides whether a run passes: by its profiles, by its hazards, and against a baseline.
#pragma once

#include <set>

#include "conformance/gate/baseline.hpp"
#include "conformance/report/report.hpp"

namespace truevec::conformance {

struct Gate {
  // Fills in each operation's problems and waivers, and the report's notes. Throws an Error if the
  // baseline was recorded on other cases or under another profile, or nothing was compared with it.
  void apply(Report& report) const;

  // The baseline with this run's operations recorded anew. The report notes any that it drops.
  [[nodiscard]] Baseline updated(Report& report) const;

  std::set<Hazard> fail_on;
  Baseline baseline;
  std::string baseline_file;
  bool compares = false;  // Otherwise only the baseline's waivers count.
  bool strict = false;
  // Finds a case of the operation that has one of these keys.
  std::function<std::optional<Request>(const Operation&, const std::set<std::uint64_t>&)> find_case;
};

}  // namespace truevec::conformance
