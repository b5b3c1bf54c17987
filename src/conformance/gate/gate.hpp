// Decides whether a run passes: by its profiles, by its hazards, and against a baseline.
#pragma once

#include <set>

#include "conformance/gate/baseline.hpp"
#include "conformance/gate/drift.hpp"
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
  double tolerance = kDefaultTolerance;

  // Is given a case, and its number among those of its operation.
  using CaseTest = std::function<bool(std::uint64_t, const Request&)>;
  // Gives the first that passes the test, with its answer.
  using CaseFinder = std::function<std::optional<Example>(const Operation&, const CaseTest&)>;
  CaseFinder find_case;
};

}  // namespace truevec::conformance
