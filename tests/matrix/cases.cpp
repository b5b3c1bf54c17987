#include "cases.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <cstdio>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include <truevec/shapes.hpp>

namespace truevec::matrix {
namespace {

static_assert(std::endian::native == std::endian::little);

void append_value(const std::string& word, Bytes& bytes) {
  if (word == "true" || word == "false")
    return bytes.push_back(word == "true" ? std::byte{1} : std::byte{0});
  if (!word.starts_with("0x") || (word.size() != 10 && word.size() != 18))
    throw std::runtime_error("not the bits of a number: " + word);
  const std::uint64_t bits = std::stoull(word, nullptr, 16);
  for (std::size_t i = 0; i < word.size() / 2 - 1; ++i)
    bytes.push_back(static_cast<std::byte>(bits >> 8 * i));
}

}  // namespace

void read_cases(const std::string& path, Cases& cases) {
  std::ifstream file(path);
  bool has_cases = false;
  for (std::string line; std::getline(file, line);) {
    std::istringstream words(line);
    std::string name, word;
    if (!(words >> name) || name.starts_with('#')) continue;
    Case& next = cases[name].emplace_back();
    next.line = line;
    while (words >> word && word != "->") {
      if (word.find(':') != std::string::npos) {
        next.frames.push_back(word);
      } else {
        append_value(word, next.arguments);
      }
    }
    while (words >> word) append_value(word, next.result);
    has_cases = true;
  }
  if (!has_cases) throw std::runtime_error("no cases could be read from " + path);
}

void store_as_signs(std::span<Case> cases) {
  static const std::map<std::string, Sign> kSigns{
      {"0xbf800000", Sign::negative},  {"0xbff0000000000000", Sign::negative},
      {"0x00000000", Sign::zero},      {"0x0000000000000000", Sign::zero},
      {"0x3f800000", Sign::positive},  {"0x3ff0000000000000", Sign::positive},
      {"0x7fc00000", Sign::undefined}, {"0x7ff8000000000000", Sign::undefined}};
  for (Case& each : cases) {
    const auto found =
        kSigns.find(each.line.substr(each.line.rfind("0x"), 2 + 2 * each.result.size()));
    if (found == kSigns.end()) throw std::runtime_error("not a sign: " + each.line);
    each.result = {static_cast<std::byte>(found->second)};
  }
}

std::string to_hex(std::span<const std::byte> bytes) {
  std::string text;
  for (std::size_t start = 0; start < bytes.size(); start += 4) {
    unsigned bits = 0;
    for (std::size_t i = 0; i < 4 && start + i < bytes.size(); ++i)
      bits |= std::to_integer<unsigned>(bytes[start + i]) << 8 * i;
    std::array<char, 12> word{};
    std::snprintf(word.data(), word.size(), " 0x%08x", bits);
    text += word.data();
  }
  return text;
}

}  // namespace truevec::matrix
