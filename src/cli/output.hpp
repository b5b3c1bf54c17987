// Standard output and standard error. A full disk is an Error, never a silently short file.
#pragma once

#include <string_view>

#include "conformance/text/warnings.hpp"

namespace truevec::cli {

void print(std::string_view text);
void print_line(std::string_view text);
void flush_output();

// These go to standard error, after the command's name.
void print_error(std::string_view message);
using conformance::print_warning;

}  // namespace truevec::cli
