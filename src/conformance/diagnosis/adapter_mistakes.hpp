#pragma once

#include <optional>
#include <string_view>

#include "conformance/text/cases.hpp"

namespace truevec::conformance {

// If the answer is what a common mistake in the adapter itself would give.
std::optional<std::string_view> adapter_mistake(const Request& request, const Answer& answer);

}  // namespace truevec::conformance
