#include "fuzz/target.hpp"

#include <algorithm>
#include <array>
#include <iostream>

#include "conformance/catalogue/catalogue.hpp"
#include "conformance/text/line_reader.hpp"
#include "conformance/text/names.hpp"
#include "support/golden.hpp"

namespace truevec::fuzz {

std::span<const Target* const> targets() {
  static constexpr std::array kTargets{&kCases,     &kNumbers, &kFrames,
                                       &kBaselines, &kLibrary, &kFormulas};
  return kTargets;
}

const Target& target_named(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Target* target : targets()) names.push_back(target->name);
  return *targets()[conformance::index_of_name("fuzz target", name, names)];
}

void require_fit_message(std::string_view message) {
  const auto is_plain = [](char letter) { return letter >= ' ' && letter <= '~'; };
  require(!message.empty() && std::all_of(message.begin(), message.end(), is_plain),
          "this message is empty or not plain text: {}", conformance::printable(message));
}

StandardInput::StandardInput(std::string_view bytes)
    : bytes_(std::string(bytes)), before_(std::cin.rdbuf(&bytes_)) {}

StandardInput::~StandardInput() { std::cin.rdbuf(before_); }

std::string in_lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) letter = std::tolower(letter, std::locale::classic());
  return lower;
}

std::vector<std::string> lines_of_file(const std::string& path) {
  conformance::LineReader reader(TRUEVEC_SOURCE_DIR "/" + path);
  std::vector<std::string> lines;
  while (reader.parse_line([&](std::string_view line) { lines.emplace_back(line); })) {
  }
  return lines;
}

std::vector<std::string> golden_lines() {
  std::vector<std::string> sample;
  Texts files;
  for (const conformance::Operation& operation : conformance::catalogue())
    files.insert(test::golden_file_of(operation));
  for (const std::string& file : files) {
    const std::vector<std::string> lines = lines_of_file(file);
    const std::size_t stride = lines.size() < 60 ? 11 : 29;
    for (std::size_t i = 0; i < lines.size(); i += stride) {
      if (!lines[i].starts_with('#')) sample.push_back(lines[i]);
    }
  }
  return sample;
}

Texts code_in(const std::string& path) {
  Texts found;
  for (const std::string& line : lines_of_file(path)) {
    std::istringstream parts(line);
    for (std::string prose, code; getline(parts, prose, '`') && getline(parts, code, '`');)
      found.insert(code);
  }
  return found;
}

Texts well_formed(Texts candidates, bool (*run)(std::string_view)) {
  std::erase_if(candidates, [&](const std::string& candidate) { return !run(candidate); });
  return candidates;
}

}  // namespace truevec::fuzz
