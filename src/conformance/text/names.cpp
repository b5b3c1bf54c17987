#include "conformance/text/names.hpp"

#include <algorithm>

namespace truevec::conformance {

std::string printable(std::string_view text) {
  std::string result;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool harmless = byte == '\n' || byte == '\t' || (byte >= ' ' && byte != 0x7f);
    result += harmless ? std::string(1, letter) : fmt::format("\\x{:02x}", byte);
  }
  return result;
}

std::string count_of(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

Error unknown_name(std::string_view what, std::string_view name,
                   std::span<const std::string_view> names) {
  return Error("{}", describe_unknown(what, name, names));
}

int version_numbered(std::string_view what, std::string_view text, int latest) {
  for (int version = 1; version <= latest; ++version) {
    if (text == std::to_string(version)) return version;
  }
  const bool is_later = !text.empty() && !text.starts_with('0') &&
                        text.find_first_not_of("0123456789") == std::string_view::npos;
  if (is_later) throw Error("{} {} needs a newer truevec", what, quote(text));
  throw Error("{} is no {}: they are numbered from 1, and the latest is {}", quote(text), what,
              latest);
}

std::size_t index_of_name(std::string_view what, std::string_view name,
                          std::span<const std::string_view> names) {
  const auto found = std::find(names.begin(), names.end(), name);
  if (found == names.end()) throw unknown_name(what, name, names);
  return static_cast<std::size_t>(found - names.begin());
}

}  // namespace truevec::conformance
