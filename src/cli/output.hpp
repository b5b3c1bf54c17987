// Standard output. A full disk is an Error, never a silently short file.
#pragma once

#include <string_view>

namespace truevec::cli {

void print(std::string_view text);
void print_line(std::string_view text);
void flush_output();

}  // namespace truevec::cli
