#include "conformance/text/names.hpp"

#include <algorithm>
#include <cctype>
#include <numeric>
#include <vector>

namespace truevec::conformance {
namespace {

constexpr std::size_t kLongestQuote = 60;

// Levenshtein's distance, ignoring the case of what was typed.
std::size_t edit_distance(std::string_view typed, std::string_view name) {
  std::vector<std::size_t> row(name.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : typed) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= name.size(); ++j) {
      const bool same = std::tolower(static_cast<unsigned char>(letter)) == name[j - 1];
      const std::size_t best = std::min({row[j] + 1, row[j - 1] + 1, diagonal + (same ? 0 : 1)});
      diagonal = std::exchange(row[j], best);
    }
  }
  return row.back();
}

template <class Keep>
std::string escape(std::string_view text, Keep keep) {
  std::string result;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    result += keep(byte) ? std::string(1, letter) : fmt::format("\\x{:02x}", byte);
  }
  return result;
}

}  // namespace

std::string printable(std::string_view text) {
  return escape(text, [](unsigned char byte) {
    return byte == '\n' || byte == '\t' || (byte >= ' ' && byte != 0x7f);
  });
}

std::string quote(std::string_view text) {
  const std::string shown = escape(text.substr(0, kLongestQuote),
                                   [](unsigned char byte) { return byte >= ' ' && byte < 0x7f; });
  return fmt::format("'{}{}'", shown, text.size() > kLongestQuote ? "..." : "");
}

std::string count_of(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

Error unknown_name(std::string_view what, std::string_view name,
                   std::span<const std::string_view> names) {
  const std::string_view typed = name.substr(0, kLongestQuote);
  const auto nearest = std::min_element(names.begin(), names.end(), [&](auto a, auto b) {
    return edit_distance(typed, a) < edit_distance(typed, b);
  });
  if (nearest != names.end() && edit_distance(typed, *nearest) <= (nearest->size() + 1) / 2) {
    return Error("unknown {} {}; did you mean '{}'?", what, quote(name), *nearest);
  }
  return Error("unknown {} {}; choose from {}", what, quote(name), fmt::join(names, ", "));
}

std::size_t index_of_name(std::string_view what, std::string_view name,
                          std::span<const std::string_view> names) {
  const auto found = std::find(names.begin(), names.end(), name);
  if (found == names.end()) throw unknown_name(what, name, names);
  return static_cast<std::size_t>(found - names.begin());
}

}  // namespace truevec::conformance
