// A fuzz target: what must hold for any bytes at all, and where a search for others should start.
#pragma once

#include <optional>
#include <set>
#include <span>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "conformance/error.hpp"

namespace truevec::fuzz {

using Texts = std::set<std::string>;

struct Target {
  std::string_view name;
  // Whether the input was well formed. Any exception that leaves it is a finding.
  bool (*run)(std::string_view input);
  Texts (*seeds)();  // All are well formed.
  Texts (*dictionary)();
};

extern const Target kCases, kNumbers, kFrames, kBaselines, kLibrary, kFormulas;

std::span<const Target* const> targets();
const Target& target_named(std::string_view name);

// It does not throw the project's Error, which would pass for a refusal of the input.
template <class... Args>
void require(bool holds, fmt::format_string<Args...> complaint, Args&&... args) {
  if (!holds) throw std::logic_error(fmt::format(complaint, std::forward<Args>(args)...));
}

// A refusal must give a reason, and whatever it quotes must be safe on a terminal.
void require_fit_message(std::string_view message);

// Empty if `parse` refuses its input in the one way that it may.
template <class Parse>
auto unless_refused(Parse parse) -> std::optional<decltype(parse())> {
  try {
    return parse();
  } catch (const conformance::Error& error) {
    require_fit_message(error.what());
    return std::nullopt;
  }
}

// While this lives, the file "-" holds the given bytes.
class StandardInput {
 public:
  explicit StandardInput(std::string_view bytes);
  StandardInput(const StandardInput&) = delete;
  StandardInput& operator=(const StandardInput&) = delete;
  ~StandardInput();

 private:
  std::stringbuf bytes_;
  std::streambuf* before_;
};

std::string in_lower_case(std::string_view text);

// The path is from the project's root.
std::vector<std::string> lines_of_file(const std::string& path);

// An even sample of the cases of each golden file.
std::vector<std::string> golden_lines();

// What a page of the spec sets in backquotes.
Texts code_in(const std::string& path);

// Those of `candidates` that are well formed for `run`.
Texts well_formed(Texts candidates, bool (*run)(std::string_view));

}  // namespace truevec::fuzz
