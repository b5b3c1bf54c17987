#include "conformance/text/values.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>

#include "conformance/text/names.hpp"
#include "conformance/text/warnings.hpp"
#include "oracle/layout.hpp"
#include "oracle/literal.hpp"

namespace truevec::conformance {
namespace {

bool is_space(char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); }
bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
bool is_bracket(char letter) {
  return letter == '(' || letter == ')' || letter == '[' || letter == ']' || letter == '{' ||
         letter == '}' || letter == '<' || letter == '>';
}
bool is_separator(char letter) {
  return letter == ',' || letter == ';' || letter == '"' || is_bracket(letter);
}

constexpr std::string_view kDigits = "0123456789";

// A field is words that only commas separate.
constexpr std::string_view kFieldEnds = " \t;\"()[]{}<>";

std::string lower_case(std::string_view word) {
  std::string result(word);
  for (char& letter : result) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return result;
}

// "1,2,3" is a vector, but "1,5" could be one number or two.
void refuse_decimal_comma(std::string_view field) {
  const std::size_t comma = field.find(',');
  if (comma == std::string_view::npos || comma == 0 || comma + 1 == field.size()) return;
  std::string_view rest = field.substr(comma + 1);
  if (rest.ends_with(',')) rest.remove_suffix(1);
  const bool other_marks = field.find_first_of(".xX") != std::string_view::npos ||
                           rest.find(',') != std::string_view::npos;
  if (!other_marks && is_digit(field[comma - 1]) && is_digit(field[comma + 1])) {
    throw Error("{} may have a decimal comma: write a point, or a space after the comma",
                quote(field));
  }
}

// Whether the comma may be that of 1,234.5 or of 1.234,5.
bool may_be_in_grouped_number(std::string_view text, std::size_t comma) {
  const std::size_t begin = text.substr(0, comma).find_last_not_of(kDigits) + 1;
  const std::size_t end = std::min(text.find_first_not_of(kDigits, comma + 1), text.size());
  const std::size_t digits_before = comma - begin, digits_after = end - comma - 1;
  if (text.substr(0, begin).ends_with('.'))
    return digits_before == 3 && digits_after > 0 && !text.substr(end).starts_with('.');
  return digits_before > 0 && digits_before <= 3 && digits_after == 3;
}

// Where the word that starts at `begin` ends. C's "nan(ind)" keeps its brackets.
std::size_t end_of_word(std::string_view text, std::size_t begin) {
  std::size_t end = begin;
  while (end < text.size() && !is_space(text[end]) && !is_separator(text[end])) ++end;
  if (end < text.size() && text[end] == '(' &&
      lower_case(text.substr(begin, end - begin)).ends_with("nan")) {
    return std::min(text.find(')', end), text.size() - 1) + 1;
  }
  return end;
}

template <class Float>
Float parse_bits(std::string_view digits, std::string_view word) {
  typename oracle::Layout<Float>::Bits bits = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), bits, 16);
  if (digits.size() != 2 * sizeof(Float) || error != std::errc() ||
      end != digits.data() + digits.size()) {
    throw Error("{} is neither bits (0x and exactly {} hex digits) nor a hex float (with a p)",
                quote(word), 2 * sizeof(Float));
  }
  return std::bit_cast<Float>(bits);
}

// As 1.#INF00, in lower case.
bool is_microsoft(std::string_view text, std::string_view word) {
  return text.starts_with("1.#") && text.substr(3, text.find_last_not_of('0') - 2) == word;
}

bool is_nan_word(std::string_view text) {
  return text == "nan" || (text.starts_with("nan(") && text.ends_with(')')) ||
         is_microsoft(text, "ind") || is_microsoft(text, "qnan") || is_microsoft(text, "snan");
}

// A decimal or a hex float in lower case, without a sign or a suffix.
template <class Float>
std::optional<Float> parse_numeral(std::string_view text) {
  if (text.empty() || (!is_digit(text[0]) && text[0] != '.')) return std::nullopt;
  Float value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error == std::errc() && end == text.data() + text.size()) return value;
  // Hex floats, which C libraries have misrounded, and decimals that from_chars finds out of range.
  const std::optional<oracle::Digits> exact = oracle::parse_literal(text);
  return exact ? std::optional(exact->rounded<Float>()) : std::nullopt;
}

// In lower case, without a sign.
template <class Float>
std::optional<Float> parse_magnitude(std::string_view text) {
  if (text == "inf" || text == "infinity" || is_microsoft(text, "inf"))
    return std::numeric_limits<Float>::infinity();
  if (text.ends_with('f'))
    return parse_numeral<float>(text.substr(0, text.size() - 1));  // As in C.
  return parse_numeral<Float>(text);
}

template <class Float>
Float parse_number(std::string_view word) {
  const std::string lower = lower_case(word);
  std::string_view text = lower;
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  if (text.starts_with("0x") && text.find('p') == std::string_view::npos) {
    if (text.size() != word.size())
      throw Error("{} has a sign before bits, which hold their own", quote(word));
    return parse_bits<Float>(text.substr(2), word);
  }
  if (is_nan_word(text)) {
    return std::bit_cast<Float>(oracle::Layout<Float>::kNan);
  }
  const std::optional<Float> magnitude = parse_magnitude<Float>(text);
  if (!magnitude) throw Error("{} is not a number", quote(word));
  return negative ? -*magnitude : *magnitude;
}

template <class Float>
void append_number(Float number, Notation notation, std::string& text) {
  using Layout = oracle::Layout<Float>;
  const auto bits = std::bit_cast<typename Layout::Bits>(number);
  if (notation == Notation::kForPeople && std::isnan(number)) {
    text += "nan";
  } else if (notation == Notation::kBits || (std::isnan(number) && bits != Layout::kNan)) {
    text += "0x";
    for (int shift = 8 * sizeof(Float) - 4; shift >= 0; shift -= 4)
      text += "0123456789abcdef"[(bits >> shift) % 16];
  } else {
    text += fmt::format("{}", number);
  }
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view without_padding(std::string_view text) {
  constexpr std::string_view kPadding = " \t,;\"";
  text.remove_prefix(std::min(text.find_first_not_of(kPadding), text.size()));
  return text.substr(0, text.find_last_not_of(kPadding) + 1);
}

std::string_view content_of(std::string_view line) {
  std::size_t comment = line.find('#');
  while (comment != std::string_view::npos && line.substr(0, comment).ends_with("1.")) {
    comment = line.find('#', comment + 1);  // It is part of a number such as 1.#INF.
  }
  const std::string_view content = trimmed(line.substr(0, comment));
  return without_padding(content).empty() ? std::string_view() : content;
}

std::string_view first_word(std::string_view text) {
  while (!text.empty() && (is_space(text.front()) || is_separator(text.front())))
    text.remove_prefix(1);
  return text.substr(0, end_of_word(text, 0));
}

std::vector<std::string_view> split_words(std::string_view text) {
  std::vector<std::string_view> words;
  words.reserve(16);
  const bool has_comma = text.find(',') != std::string_view::npos;
  std::size_t field_end = 0;
  for (std::size_t begin = 0; begin < text.size();) {
    if (is_space(text[begin]) || is_separator(text[begin])) {
      ++begin;
      continue;
    }
    if (has_comma && begin >= field_end) {
      field_end = std::min(text.find_first_of(kFieldEnds, begin), text.size());
      const std::string_view field = text.substr(begin, field_end - begin);
      refuse_decimal_comma(field);
      // One cell of a spreadsheet.
      const bool is_quoted =
          text.substr(0, begin).ends_with('"') && text.substr(field_end).starts_with('"');
      if (is_quoted && !grouped_number_in(field).empty())
        throw Error("{} has a thousands separator: remove it, or write a space after the comma",
                    quote(field));
    }
    const std::size_t end = end_of_word(text, begin);
    words.push_back(text.substr(begin, end - begin));
    begin = end;
  }
  return words;
}

std::string_view grouped_number_in(std::string_view text) {
  for (std::size_t comma = text.find(','); comma != std::string_view::npos;
       comma = text.find(',', comma + 1)) {
    if (!may_be_in_grouped_number(text, comma)) continue;
    const std::size_t begin = text.find_last_of(kFieldEnds, comma) + 1;
    const std::string_view field =
        text.substr(begin, text.find_first_of(kFieldEnds, comma) - begin);
    return field.substr(0, field.find_last_not_of(',') + 1);
  }
  return {};
}

std::string_view bracketed_number_in(std::string_view text) {
  for (std::size_t open = text.find('('); open != std::string_view::npos;
       open = text.find('(', open + 1)) {
    const std::size_t close = text.find_first_not_of("0123456789.eE+-", open + 1);
    if (close == std::string_view::npos || text[close] != ')') continue;
    const bool starts_word = open == 0 || is_space(text[open - 1]) || is_separator(text[open - 1]);
    if (starts_word && (is_digit(text[open + 1]) || text[open + 1] == '.'))
      return text.substr(open, close + 1 - open);
  }
  return {};
}

void warn_of_error_cell(std::string_view line) {
  const std::size_t comment = line.find('#');
  if (comment == std::string_view::npos) return;
  for (const std::string_view cell :
       {"#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"}) {
    if (line.substr(comment).starts_with(cell))
      warn(fmt::format("{} is read as a comment, but may be a spreadsheet's error", quote(cell)));
  }
}

Value parse_value(std::string_view word, Format format) {
  if (format == Format::kBinary32) return Value(parse_number<float>(word));
  if (format == Format::kBinary64) return Value(parse_number<double>(word));
  const std::string lower = lower_case(word);
  if (lower != "true" && lower != "false") throw Error("{} is neither true nor false", quote(word));
  return Value(lower == "true");
}

std::string range_fault(std::string_view word, const Value& value) {
  if (value.format == Format::kTruth) return "";
  const bool is_zero = value.to_double() == 0;
  if (!is_zero && !std::isinf(value.to_double())) return "";
  const std::string text = lower_case(word);
  const bool is_hex = text.find('x') != std::string::npos;
  const std::size_t exponent = text.find(is_hex ? 'p' : 'e');
  const bool is_bits = is_hex && exponent == std::string::npos;
  const bool has_nonzero_digit =
      text.find_first_of(is_hex ? "123456789abcdef" : "123456789") < exponent;
  if (is_bits || !has_nonzero_digit || text.find("inf") != std::string::npos) return "";
  return fmt::format("{} is too {} for a {}", quote(word), is_zero ? "small" : "large",
                     value.format == Format::kBinary32 || text.ends_with('f') ? "float" : "double");
}

void warn_of_range_fault(std::string_view word, const Value& value) {
  if (const std::string fault = range_fault(word, value); !fault.empty())
    warn(fmt::format("{}, and is read as {}", fault, value.to_double()));
}

void append_value(const Value& value, Notation notation, std::string& text) {
  if (value.format == Format::kBinary32) return append_number(value.as<float>(), notation, text);
  if (value.format == Format::kBinary64) return append_number(value.as<double>(), notation, text);
  text += value.bits != 0 ? "true" : "false";
}

}  // namespace truevec::conformance
