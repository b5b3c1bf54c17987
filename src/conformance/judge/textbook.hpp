// What the usual formulas can lose on each vector operation. spec/profiles.md lists them.
#pragma once

#include <string_view>

#include "conformance/catalogue/operation.hpp"

namespace truevec::conformance::textbook {

using Bound = Allowances (*)(const Request&, int suite);

// Null for an operation that has none.
Bound bound_of(std::string_view name, Format format);

}  // namespace truevec::conformance::textbook
