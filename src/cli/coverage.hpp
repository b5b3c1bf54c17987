// Whether a check judged all that it was asked to.
#pragma once

#include <set>
#include <string>

#include "conformance/report/report.hpp"

namespace truevec::cli {

// Why the run can neither pass nor fail, or "" if it can. `named` has the operations that the user
// asked for by name.
std::string find_gap(const conformance::Report& report,
                     const std::set<const conformance::Operation*>& named);

}  // namespace truevec::cli
