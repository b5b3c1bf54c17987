// The adapters that come with truevec.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace truevec::cli {

std::vector<std::string_view> bundled_adapter_names();

// Throws an Error if there is no such adapter, or says how to get one that was not built.
std::vector<std::string> bundled_adapter_command(std::string_view name);

}  // namespace truevec::cli
