// Numbers: just the words of `format.number` are read, to the value that MPFR gives them.
#include <mpfr.h>

#include "conformance/text/cases.hpp"
#include "fuzz/target.hpp"

namespace truevec::fuzz {
namespace {

using namespace conformance;

bool has_only(std::string_view text, std::string_view letters) {
  return text.find_first_not_of(letters) == std::string_view::npos;
}

// MPFR 4.2 wraps around on an exponent near -2^63. One of seven digits is as far out of range.
std::string with_short_exponent(std::string text, int base) {
  const std::size_t mark = text.find(base == 16 ? 'p' : 'e');
  const std::size_t first = text.find_first_of("123456789", mark);
  if (first < text.size() && text.size() - first > 7 && has_only(text.substr(first), "0123456789"))
    text.resize(first + 7);
  return text;
}

// Rounded to odd first, which makes the second rounding as good as the only one.
std::optional<double> read_with_mpfr(const std::string& numeral, int base, Format format) {
  const std::string text = with_short_exponent(numeral, base);
  mpfr_t number;  // NOLINT(modernize-avoid-c-arrays)
  mpfr_init2(number, 64);
  char* end = nullptr;
  const bool inexact = mpfr_strtofr(number, text.c_str(), &end, base, MPFR_RNDZ) != 0;
  if (inexact && mpfr_min_prec(number) < 64) mpfr_nextabove(number);
  const double value =
      format == Format::kBinary32 ? mpfr_get_flt(number, MPFR_RNDN) : mpfr_get_d(number, MPFR_RNDN);
  mpfr_clear(number);
  return text.empty() || *end != '\0' ? std::nullopt : std::optional(value);
}

// In lower case, without a sign.
std::optional<double> magnitude_by_the_spec(std::string text, Format format) {
  const std::string unpadded = text.substr(0, text.find_last_not_of('0') + 1);
  if (text == "inf" || text == "infinity" || unpadded == "1.#inf") return INFINITY;
  if (text == "nan" || (text.starts_with("nan(") && text.ends_with(')')) || unpadded == "1.#ind" ||
      unpadded == "1.#qnan" || unpadded == "1.#snan")
    return NAN;
  if (text.ends_with('f')) {
    text.pop_back();
    format = Format::kBinary32;
  }
  if (text.starts_with("0x") && text.find('p') != std::string::npos)
    return has_only(text, "0123456789abcdefxp.+-") ? read_with_mpfr(text, 16, format)
                                                   : std::nullopt;
  if (text.starts_with('+') || text.starts_with('-') || !has_only(text, "0123456789e.+-"))
    return std::nullopt;
  return read_with_mpfr(text, 10, format);
}

std::optional<Value> value_by_the_spec(std::string_view word, Format format) {
  const bool is_float = format == Format::kBinary32;
  std::string text = in_lower_case(word);
  if (text.starts_with("0x") && text.size() == (is_float ? 10 : 18) &&
      has_only(text.substr(2), "0123456789abcdef"))
    return Value(format, std::stoull(text, nullptr, 16));
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.erase(0, 1);
  const std::optional<double> magnitude = magnitude_by_the_spec(text, format);
  if (!magnitude) return std::nullopt;
  if (std::isnan(*magnitude)) return Value(format, is_float ? 0x7fc00000 : 0x7ff8000000000000);
  const double value = negative ? -*magnitude : *magnitude;
  return is_float ? Value(static_cast<float>(value)) : Value(value);
}

std::string shown(const std::optional<Value>& value, Notation notation = Notation::kBits) {
  return value ? format_values(Values{*value}, notation) : "refused";
}

bool try_number_as(std::string_view word, Format format) {
  const std::optional<Value> value = unless_refused([&] { return parse_value(word, format); });
  const std::optional<Value> expected = value_by_the_spec(word, format);
  require(value == expected, "{} should be {}, not {}", word, shown(expected), shown(value));
  if (!value) return false;
  for (const Notation notation : {Notation::kBits, Notation::kDecimal}) {
    const std::string text = shown(value, notation);
    require(parse_value(text, format) == *value, "{} does not read back from {}", shown(value),
            text);
  }
  return true;
}

bool try_number(std::string_view word) {
  const bool as_float = try_number_as(word, Format::kBinary32);
  return try_number_as(word, Format::kBinary64) || as_float;
}

Texts number_words() { return well_formed(code_in("spec/formats.md"), try_number); }

Texts number_seeds() {
  Texts seeds = number_words();
  for (const std::string& line : golden_lines()) {
    const conformance::Values arguments = parse_case(line).value().request.arguments;
    if (arguments.empty()) continue;  // A list may be.
    const Value value = arguments.back();
    seeds.insert({shown(value), shown(value, Notation::kDecimal)});
    if (value.format != Format::kBinary32) continue;
    // Halfway to the next float, in full: where a reader that rounds twice goes wrong.
    const double tie = (value.to_double() + std::nextafter(value.as<float>(), 0.0f)) / 2;
    seeds.insert({fmt::format("{:a}", tie), fmt::format("{:.120g}", tie)});
  }
  return seeds;
}

}  // namespace

const Target kNumbers{"numbers", try_number, number_seeds, number_words};

}  // namespace truevec::fuzz
