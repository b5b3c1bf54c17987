// Makes a scale, in lowest terms and within its limits.
#include <algorithm>
#include <bit>
#include <charconv>
#include <numeric>

#include "base/bits.hpp"
#include "base/float_state.hpp"
#include "frames/checked.hpp"
#include "frames/exact_scale.hpp"
#include "frames/scale_term.hpp"
#include "frames/spelling.hpp"

namespace truevec {
namespace {

constexpr std::string_view kTooLong =
    "as a fraction in lowest terms it needs more than 64 bits, apart from powers of two";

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
