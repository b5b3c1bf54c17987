// Whether a run covered all that it was asked to.
#pragma once

#include <set>
#include <string>

#include "cli/selection.hpp"
#include "conformance/report/report.hpp"
#include "conformance/run/diff.hpp"

namespace truevec::cli {

// Why the run can neither pass nor fail, or "" if it can. `named` has any operations that the user
// asked for by name besides those of the selection.
std::string find_gap(const conformance::Report& report, const Selection& selection,
                     std::set<const conformance::Operation*> named);
std::string find_gap(const conformance::DiffResult& result, const Selection& selection);

}  // namespace truevec::cli
