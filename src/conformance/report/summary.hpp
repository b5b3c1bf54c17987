// What a report says once for all operations.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "conformance/report/report.hpp"

namespace truevec::conformance {

using Rows = std::vector<const OperationReport*>;

std::vector<std::string_view> names_of(const Rows& rows);

// As many as fit in `room`, then "and 7 more".
std::string some_names_of(const Rows& rows, std::size_t room);

Rows rows_not_covered(const Report& report);

// Those whose answers are not the baseline's, the failing ones first.
Rows rows_changed(const Report& report);

struct HazardSummary {
  Rows rows;
  const Example* simplest = nullptr;
};

std::map<Hazard, HazardSummary> hazards_of(const std::vector<OperationReport>& operations);

inline constexpr std::string_view kWhenHazardsFail =
    "fail a run only with --fail-on, or when they are new against a baseline";

// Sentences on the cases that were rejected or not judged.
std::vector<std::string> cases_left_out(const Report& report);

}  // namespace truevec::conformance
