// Says in words what kind of fault a failing answer is.
#pragma once

#include <optional>
#include <string_view>

#include "conformance/text/cases.hpp"

namespace truevec::conformance {

std::string_view diagnose(const Request& request, const Answer& answer);

// If the answer is what a common mistake in the adapter itself would give.
std::optional<std::string_view> adapter_mistake(const Request& request, const Answer& answer);

}  // namespace truevec::conformance
