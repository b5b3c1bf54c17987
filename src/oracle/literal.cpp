#include "oracle/literal.hpp"

#include <algorithm>

#include "oracle/to_digits.hpp"

namespace truevec::oracle {
namespace {

struct Significand {
  Integer digits;
  int count = 0;
  int after_point = 0;
};

std::optional<Significand> parse_significand(std::string_view text, std::size_t base) {
  Significand result;
  bool seen_point = false;
  for (const char letter : text) {
    if (letter == '.' && !std::exchange(seen_point, true)) continue;
    const std::size_t digit = std::string_view("0123456789abcdef").find(letter);
    if (digit >= base) return std::nullopt;
    result.digits = result.digits * base + digit;
    ++result.count;
    if (seen_point) ++result.after_point;
  }
  if (result.count == 0) return std::nullopt;
  return result;
}

std::optional<int> parse_exponent(std::string_view text, int limit) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  if (text.empty() || text.find_first_not_of("0123456789") != std::string_view::npos)
    return std::nullopt;
  int size = 0;
  for (const char digit : text) size = std::min(10 * size + (digit - '0'), limit);
  return negative ? -size : size;
}

}  // namespace

std::optional<Digits> parse_literal(std::string_view text) {
  const bool hex = text.starts_with("0x");
  if (hex) text.remove_prefix(2);
  const std::size_t mark = text.find(hex ? 'p' : 'e');
  const std::optional<Significand> significand =
      parse_significand(text.substr(0, mark), hex ? 16 : 10);
  if (!significand) return std::nullopt;
  // Past this exponent no digits can bring the value back into range.
  const int limit = hex ? 1100 + 4 * significand->count : 400 + significand->count;
  const std::optional<int> exponent =
      mark == std::string_view::npos ? 0 : parse_exponent(text.substr(mark + 1), limit);
  if (!exponent) return std::nullopt;

  if (hex) return to_digits({false, significand->digits, *exponent - 4 * significand->after_point});
  const int tens = *exponent - significand->after_point;
  const Number digits(false, significand->digits, 0);
  const Number power(false, pow(Integer(10), static_cast<unsigned>(std::abs(tens))), 0);
  return tens < 0 ? digits_of_quotient(digits, power) : to_digits(digits * power);
}

}  // namespace truevec::oracle
