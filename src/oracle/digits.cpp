#include <truevec/oracle/digits.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

#include "oracle/layout.hpp"
#include "oracle/to_digits.hpp"

namespace truevec::oracle {
namespace {

// The bits of |x|, for finite x that is not zero.
template <class Float>
std::uint64_t round_magnitude(const Digits& x, Rounding rounding) {
  using Format = Layout<Float>;
  const bool away = rounding == (x.negative ? Rounding::down : Rounding::up);
  if (x.exponent + 64 > Format::Limits::max_exponent) {
    return away || rounding == Rounding::nearest ? Format::kInfinity : Format::kInfinity - 1;
  }

  const int unit = x.ulp_exponent<Float>();
  const int dropped = unit - x.exponent;
  const std::uint64_t kept = dropped < 64 ? x.leading >> dropped : 0;
  const bool half = dropped <= 64 && (x.leading >> (dropped - 1)) % 2 == 1;
  const bool more = x.has_more || std::countr_zero(x.leading) < dropped - 1;
  const bool increase =
      rounding == Rounding::nearest ? half && (more || kept % 2 == 1) : away && (half || more);
  // The hidden bit, and any carry, add to the exponent field just as they should.
  return static_cast<std::uint64_t>(unit - Format::kLeastExponent) * Format::kHiddenBit + kept +
         (increase ? 1 : 0);
}

}  // namespace

template <class Float>
int Digits::ulp_exponent() const {
  using Format = Layout<Float>;
  if (leading == 0) return Format::kLeastExponent;
  const int top = std::min(exponent + 64, Format::Limits::max_exponent);
  return std::max(top - Format::kPrecision, Format::kLeastExponent);
}

template <class Float>
Float Digits::rounded(Rounding rounding) const {
  using Format = Layout<Float>;
  if (kind == Kind::kNan) return std::bit_cast<Float>(Format::kNan);
  typename Format::Bits bits = negative ? Format::kSign : 0;
  if (kind == Kind::kInfinite) {
    bits |= Format::kInfinity;
  } else if (leading != 0) {
    bits |= static_cast<typename Format::Bits>(round_magnitude<Float>(*this, rounding));
  }
  return std::bit_cast<Float>(bits);
}

double Digits::excess_over(double value, int unit_exponent) const {
  if (kind != Kind::kFinite) return rounded<double>() - value;
  const auto scaled = [&](std::uint64_t part) {
    return std::ldexp((negative ? -1 : 1) * static_cast<double>(part), exponent - unit_exponent);
  };
  const std::uint64_t tail = leading % 2048;  // What a double cannot hold.
  return (scaled(leading - tail) - std::ldexp(value, -unit_exponent)) + scaled(tail);
}

double Digits::excess_over(const Digits& other, int unit_exponent) const {
  return to_digits(to_number(*this) - to_number(other)).excess_over(0, unit_exponent);
}

template <class Float>
double Digits::error_in_ulps(Float value) const {
  using Format = Layout<Float>;
  using Bits = typename Format::Bits;
  const auto bits = std::bit_cast<Bits>(value);
  const Bits size = bits % Format::kSign;
  if (kind == Kind::kFinite && size < Format::kInfinity)
    return std::abs(excess_over(value, ulp_exponent<Float>()));
  const bool is_right =
      kind == Kind::kNan ? size > Format::kInfinity : bits == std::bit_cast<Bits>(rounded<Float>());
  return is_right ? 0 : std::numeric_limits<double>::infinity();
}

template double Digits::error_in_ulps(float) const;
template double Digits::error_in_ulps(double) const;
template float Digits::rounded<float>(Rounding) const;
template double Digits::rounded<double>(Rounding) const;
template int Digits::ulp_exponent<float>() const;
template int Digits::ulp_exponent<double>() const;

}  // namespace truevec::oracle
