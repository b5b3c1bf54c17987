#include "exact/scale.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <limits>
#include <numeric>

#include "frames/checked.hpp"
#include "frames/spelling.hpp"
#include "kernels/bits.hpp"
#include "single/float_state.hpp"

namespace truevec {
namespace {

constexpr std::string_view kNotPositive = "it must be finite and more than zero";
constexpr std::string_view kMalformed =
    "write a positive decimal, a ratio such as 5000/127, or a hex float";
constexpr std::string_view kTooManyDigits =
    "it has too many digits: they must fit in 64 bits, as any 19 do";
constexpr std::string_view kTooLong =
    "as a fraction in lowest terms it needs more than 64 bits, apart from powers of two";
constexpr std::string_view kOutOfRange = "it must be from 2^-149 to 2^128";

// digits 2^twos 5^fives, or why the text is none.
struct Term {
  std::uint64_t digits = 1;
  std::int64_t twos = 0, fives = 0;
  std::string_view fault{};
};

bool multiply_add(std::uint64_t& value, std::uint64_t factor, std::uint64_t addend = 0) {
  if (value > (std::numeric_limits<std::uint64_t>::max() - addend) / factor) return false;
  value = value * factor + addend;
  return true;
}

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

// In lower case.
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

Term integer_term(std::int64_t value) {
  return value > 0 ? Term{.digits = static_cast<std::uint64_t>(value)}
                   : Term{.fault = kNotPositive};
}

void take_out_twos_and_fives(Term& term) {
  for (; term.digits % 2 == 0; term.digits /= 2) ++term.twos;
  for (; term.digits % 5 == 0; term.digits /= 5) ++term.fives;
}

bool is_in_range(const Scale& scale) {
  const auto numerator = exact::numerator_of(scale);
  const auto denominator = exact::denominator_of(scale);
  using Limit = exact::Fixed<-149, 129>;
  return std::is_gteq(compare(numerator, denominator * Limit(0x1p-149))) &&
         std::is_lteq(compare(numerator, denominator * Limit(0x1p128)));
}

template <class Number, class... Format>
std::string text_of(Number number, Format... format) {
  std::array<char, 32> buffer{};
  return {buffer.data(),
          std::to_chars(buffer.data(), buffer.data() + buffer.size(), number, format...).ptr};
}

}  // namespace

struct Scale::Fraction {
  // The scale, or the fault.
  [[nodiscard]] std::pair<Scale, std::string_view> reduce() {
    if (!top.fault.empty() || !bottom.fault.empty())
      return {{}, top.fault.empty() ? bottom.fault : top.fault};
    if (top.digits == 0 || bottom.digits == 0) return {{}, kNotPositive};
    take_out_twos_and_fives(top);
    take_out_twos_and_fives(bottom);
    const std::int64_t twos = top.twos - bottom.twos, fives = top.fives - bottom.fives;
    if (std::abs(twos) > exact::kWidestScaleExponent) return {{}, kOutOfRange};

    Scale scale;
    const std::uint64_t common = std::gcd(top.digits, bottom.digits);
    scale.numerator_ = top.digits / common;
    scale.denominator_ = bottom.digits / common;
    scale.exponent_ = static_cast<int>(twos);
    for (std::int64_t i = 0; i < std::abs(fives); ++i) {
      if (!multiply_add(fives > 0 ? scale.numerator_ : scale.denominator_, 5))
        return {{}, kTooLong};
    }
    return {scale, is_in_range(scale) ? "" : kOutOfRange};
  }

  Checked<Scale> checked(std::string_view as_given) {
    const auto [scale, fault] = reduce();
    if (fault.empty()) return {.value = scale, .error = {}};
    return refusal<Scale>(
        std::string("bad scale ").append(quote(as_given)).append(": ").append(fault));
  }

  Term top, bottom;
};

Scale::Scale(std::int64_t numerator, std::int64_t denominator)
    : Scale(value_or_throw(try_ratio(numerator, denominator))) {}

Scale::Scale(std::string_view text) : Scale(value_or_throw(try_parse(text))) {}

Scale Scale::from_float(float value) { return value_or_throw(try_from_float(value)); }

Scale Scale::from_float(double value) { return value_or_throw(try_from_float(value)); }

Checked<Scale> Scale::try_ratio(std::int64_t numerator, std::int64_t denominator) {
  const std::string given =
      text_of(numerator) + (denominator == 1 ? "" : text_of(denominator).insert(0, 1, '/'));
  return Fraction{integer_term(numerator), integer_term(denominator)}.checked(given);
}

Checked<Scale> Scale::try_parse(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  const std::size_t slash = lower.find('/');
  const Term bottom =
      slash == std::string::npos ? Term{} : parse_term(std::string_view(lower).substr(slash + 1));
  return Fraction{parse_term(std::string_view(lower).substr(0, slash)), bottom}.checked(text);
}

Checked<Scale> Scale::try_from_float(float value) {
  // Under denormals-are-zero, even widening would lose a subnormal.
  return try_from_float(in_default_state([&] { return static_cast<double>(value); }));
}

Checked<Scale> Scale::try_from_float(double value) {
  Term term{.fault = kNotPositive};
  if (value > 0 && is_finite(value)) {
    int exponent = 0;
    const double significand = std::ldexp(std::frexp(value, &exponent), 53);
    term = {.digits = static_cast<std::uint64_t>(significand), .twos = exponent - 53};
  }
  return Fraction{term, {}}.checked(text_of(value));
}

std::string Scale::to_string() const {
  std::uint64_t top = numerator_, bottom = denominator_;
  std::uint64_t& doubled = exponent_ > 0 ? top : bottom;
  std::string text;
  if (std::abs(exponent_) <= std::countl_zero(doubled)) {
    doubled <<= std::abs(exponent_);
    text = text_of(top);
  } else {
    text.append("0x").append(text_of(top, 16)).append("p").append(text_of(exponent_));
  }
  return bottom == 1 ? text : text.append("/").append(text_of(bottom));
}

}  // namespace truevec
