// The families for any list of parameters. By themselves they know only the catalogue's lists,
// which have at most one scalar, at the end.
#pragma once

#include "conformance/generate/families.hpp"

namespace truevec::conformance::callable {

// For any family but `tie` and `mesh`.
Request draw_case(const Operation& row, Family family, std::uint64_t seed, std::uint64_t index);

}  // namespace truevec::conformance::callable
