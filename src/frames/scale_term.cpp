#include "frames/scale_term.hpp"

#include <algorithm>
#include <charconv>
#include <string>

namespace truevec {
namespace {

constexpr std::string_view kMalformed =
    "write a positive decimal, a ratio such as 5000/127, or a hex float";
constexpr std::string_view kTooManyDigits =
    "it has too many digits: they must fit in 64 bits, as any 19 do";

void shift_places(Term& term, std::int64_t places, bool hex) {
  term.twos += hex ? 4 * places : places;
  term.fives += hex ? 0 : places;
}

Term parse_significand(std::string_view text, bool hex) {
  const std::size_t base = hex ? 16 : 10, point = std::min(text.find('.'), text.size());
  std::string digits(text);
  digits.erase(point, 1);
  const std::string_view alphabet = std::string_view("0123456789abcdef").substr(0, base);
  if (digits.empty() || digits.find_first_not_of(alphabet) != std::string::npos)
    return {.fault = kMalformed};
  digits.erase(digits.find_last_not_of('0') + 1);  // Zeros at the end are no reason to refuse.
  Term term{.digits = 0};
  for (const char digit : digits) {
    if (!multiply_add(term.digits, base, alphabet.find(digit))) return {.fault = kTooManyDigits};
  }
  shift_places(term, static_cast<std::int64_t>(point) - static_cast<std::int64_t>(digits.size()),
               hex);
  return term;
}

}  // namespace

Term parse_term(std::string_view text) {
  if (text.starts_with('-') || text == "inf" || text == "nan") return {.fault = kNotPositive};
  const bool hex = text.starts_with("0x");
  if (hex) text.remove_prefix(2);
  const std::size_t mark = text.find(hex ? 'p' : 'e');
  // Without its p, a hex number would look like the bits of a float.
  if (mark == std::string_view::npos)
    return hex ? Term{.fault = kMalformed} : parse_significand(text, hex);

  Term term = parse_significand(text.substr(0, mark), hex);
  std::string_view power = text.substr(mark + 1);
  if (power.starts_with('+') && !power.starts_with("+-")) power.remove_prefix(1);
  int exponent = 0;
  const auto [end, error] = std::from_chars(power.data(), power.data() + power.size(), exponent);
  if (error == std::errc::result_out_of_range) return {.fault = kOutOfRange};
  if (error != std::errc() || end != power.data() + power.size()) return {.fault = kMalformed};
  term.twos += exponent;
  term.fives += hex ? 0 : exponent;
  return term;
}

}  // namespace truevec
