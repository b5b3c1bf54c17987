// Sentences and shell commands, folded to fit a report's width.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "conformance/catalogue/operation.hpp"

namespace truevec::conformance {

inline constexpr std::size_t kReportWidth = 100;

// Breaks long lines at spaces. A `truevec eval` line stays one command. Each line ends in \n.
std::string wrapped(std::string_view text);

// An indented command for a POSIX shell that sends the request to an adapter, as a run does.
std::string adapter_replay(const Request& request, std::span<const std::string> adapter_command);

}  // namespace truevec::conformance
