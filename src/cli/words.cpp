#include "cli/words.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include <truevec/frame.hpp>

#include "cli/adapters.hpp"
#include "cli/selection.hpp"
#include "conformance/error.hpp"

namespace truevec::cli {
namespace {

bool is_long_option(const std::string& word) { return word.starts_with("--"); }

// A subject may follow two frames, and a preset may share its name.
bool is_surely_a_frame(const std::string& word) {
  return Frame::try_parse(word).value && std::ranges::count(bundled_adapter_names(), word) == 0;
}

}  // namespace

void attach_frames(Words& words) {
  const auto option = std::find(words.begin(), words.end(), "--frames");
  if (option == words.end()) return;
  const auto first = option + 1;
  const auto operands = std::find_if(first, words.end(), is_long_option) - first;
  if (operands < 2) throw conformance::Error("{}", kFramesUsage);
  auto end = first + std::min<std::ptrdiff_t>(operands, 4);
  if (std::none_of(first + 2, end, is_surely_a_frame)) end = first + 2;
  *option = fmt::format("--frames={}", fmt::join(first, end, ","));
  words.erase(first, end);
}

Words take_operands(Words& words) {
  const auto is_option = [](const std::string& word) {
    return is_long_option(word) || word == "-h";
  };
  const auto first = std::stable_partition(words.begin() + 1, words.end(), is_option);
  Words operands(first, words.end());
  words.erase(first, words.end());
  std::erase(words, "--");
  return operands;
}

Words take_after_dashes(Words& words) {
  const auto dashes = std::find(words.begin(), words.end(), "--");
  Words command(dashes == words.end() ? dashes : dashes + 1, words.end());
  words.erase(dashes, words.end());
  return command;
}

std::vector<Words> split_commands(Words first) {
  Words second = take_after_dashes(first);
  std::vector<Words> commands{std::move(first), std::move(second)};
  std::erase(commands, Words());
  return commands;
}

}  // namespace truevec::cli
