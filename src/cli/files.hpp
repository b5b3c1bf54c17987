#pragma once

#include <csignal>
#include <string>
#include <string_view>
#include <vector>

namespace truevec::cli {

// Whether it can only be written in place: a device, a pipe, or a file that the shell opened for
// this command, as /dev/stdout is after `>> ci.log`.
bool is_stream(const std::string& path);

// Throws an Error before a long run, not after it: if an output cannot be written, or it is one of
// the inputs or another output.
void check_outputs(const std::vector<std::string>& outputs, std::vector<std::string> inputs);

// By rename, so that the file is either whole or as it was. It keeps its mode, and is refused if it
// is read-only. No other thread may be running, or that one could take a signal halfway.
void write_file(const std::string& path, std::string_view content);

// Makes this thread's signals wait. Returns the mask that it had.
sigset_t hold_signals();

}  // namespace truevec::cli
