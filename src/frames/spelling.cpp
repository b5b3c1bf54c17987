#include "frames/spelling.hpp"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace truevec {
namespace {

constexpr std::size_t kLongestQuote = 60;

// Levenshtein's distance, ignoring the case of what was typed.
std::size_t edit_distance(std::string_view typed, std::string_view name) {
  std::vector<std::size_t> row(name.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : typed) {
    const int lower = letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= name.size(); ++j) {
      const std::size_t best =
          std::min({row[j] + 1, row[j - 1] + 1, diagonal + (lower == name[j - 1] ? 0 : 1)});
      diagonal = std::exchange(row[j], best);
    }
  }
  return row.back();
}

}  // namespace

std::string quote(std::string_view text) {
  constexpr std::string_view kHex = "0123456789abcdef";
  std::string result = "'";
  for (const char letter : text.substr(0, kLongestQuote)) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte >= ' ' && byte < 0x7f) {
      result += letter;
    } else {
      result += {'\\', 'x', kHex[byte / 16], kHex[byte % 16]};
    }
  }
  return result + (text.size() > kLongestQuote ? "...'" : "'");
}

std::string describe_unknown(std::string_view what, std::string_view name,
                             std::span<const std::string_view> names) {
  const std::string_view typed = name.substr(0, kLongestQuote);
  const auto nearest = std::min_element(names.begin(), names.end(), [&](auto a, auto b) {
    return edit_distance(typed, a) < edit_distance(typed, b);
  });
  std::string message = "unknown ";
  message.append(what).append(" ").append(quote(name));
  if (nearest != names.end() && edit_distance(typed, *nearest) <= (nearest->size() + 1) / 2) {
    return message.append("; did you mean ").append(quote(*nearest)).append("?");
  }
  std::string_view separator = "; choose from ";
  for (const std::string_view each : names)
    message.append(std::exchange(separator, ", ")).append(each);
  return message;
}

}  // namespace truevec
