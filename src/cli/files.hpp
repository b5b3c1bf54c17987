#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace truevec::cli {

// Throws an Error before a long run, not after it: if an output's folder is missing, or it is one
// of the inputs or another output.
void check_outputs(const std::vector<std::string>& outputs, std::vector<std::string> inputs);

// By rename, so that the file is either whole or as it was.
void write_file(const std::string& path, std::string_view content);

}  // namespace truevec::cli
