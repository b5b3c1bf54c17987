// What the usual formulas can lose on each vector operation. spec/profiles.md lists them.
#pragma once

#include <string_view>

#include "conformance/catalogue/operation.hpp"

namespace truevec::conformance::textbook {

// A quaternion counts as unit if its squared length is within so many roundings of 1.
inline constexpr double kUnitRoundings = 12;

std::function<Allowances(const Request&, int suite)> bound_of(std::string_view name, Format format);

}  // namespace truevec::conformance::textbook
