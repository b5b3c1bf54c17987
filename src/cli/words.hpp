// What is taken out of the command line before CLI11 sees it, since it would misread these words.
#pragma once

#include <string>
#include <vector>

namespace truevec::cli {

using Words = std::vector<std::string>;

// Frames such as -x+y+z would be taken for options, so they are joined to --frames.
void attach_frames(Words& words);

// Takes the operands out of `words`, since -inf, -.5 and -x+y+z would be taken for options.
Words take_operands(Words& words);

Words take_after_dashes(Words& words);

// At the first `--`. Neither is empty.
std::vector<Words> split_commands(Words first);

}  // namespace truevec::cli
