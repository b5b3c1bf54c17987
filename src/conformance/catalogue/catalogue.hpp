// The one list of operations. It drives parsing, every command, the golden files and benchmarks.
#pragma once

#include <span>
#include <string_view>

#include "conformance/catalogue/operation.hpp"

namespace truevec::conformance {

std::span<const Operation> catalogue();

// Null if there is none of that name.
const Operation* find_operation(std::string_view name);

// Throws an Error that suggests the nearest name.
const Operation& operation_named(std::string_view name);

}  // namespace truevec::conformance
