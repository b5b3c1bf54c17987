#pragma once

#include <csignal>
#include <string>
#include <string_view>
#include <vector>

namespace truevec::cli {

enum class Destination {
  kFile,
  kDevice,          // Or a pipe.
  kStandardOutput,  // If that is a file, as after `>> ci.log`.
  kOpenFile,        // Any other that the shell opened for this command.
};
Destination destination_of(const std::string& path);

// Whether it can only be written in place.
inline bool is_stream(const std::string& path) {
  return destination_of(path) != Destination::kFile;
}

// Throws an Error before a long run, not after it: if an output cannot be written, or it is one of
// the inputs or another output.
void check_outputs(const std::vector<std::string>& outputs, std::vector<std::string> inputs);

// By rename, so that the file is either whole or as it was. It keeps its mode, and is refused if it
// is read-only. No other thread may be running, or that one could take a signal halfway.
void write_file(const std::string& path, std::string_view content);

// Makes this thread's signals wait. Returns the mask that it had.
sigset_t hold_signals();

}  // namespace truevec::cli
