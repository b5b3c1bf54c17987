// Suite 1's own ways to the rounding boundaries of floats, one for each of its vector operations.
// They are frozen. Any other operation or format is served by ties.hpp.
#pragma once

#include <optional>
#include <string_view>

#include "conformance/generate/inputs.hpp"

namespace truevec::conformance {

// Empty if suite 1 has no vector operation of that name.
std::optional<Habits> habits_in_suite_1(std::string_view name);

// Inputs whose result is on a rounding boundary or a hair from one, which random floats are once
// in 2^29. For a predicate, the boundary is its threshold. The operation must have a recipe.
Inputs tie_by_recipe(const Operation& operation, Random& random);

}  // namespace truevec::conformance
