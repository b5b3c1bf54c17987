#include "exact/digits.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cmath>
#include <limits>

#include "base/bits.hpp"

namespace truevec::exact {
namespace {

constexpr int kFractionBits = 52;
constexpr int kExponentBias = 1023;
constexpr Header kNan{.kind = Kind::kNan};

int end_of(const View& a) { return a.lowest + a.count; }

// The digit worth 2^(32 position), which is zero outside those that are stored.
std::uint64_t digit_at(const View& a, int position) {
  const int index = position - a.lowest;
  return index >= 0 && index < a.count ? a.digits[index] : 0;
}

// Drops the zero digits at both ends.
Header trim(bool negative, int lowest, std::span<Digit> digits) {
  std::size_t end = digits.size(), begin = 0;
  while (end > 0 && digits[end - 1] == 0) --end;
  while (begin < end && digits[begin] == 0) ++begin;
  for (std::size_t i = begin; begin > 0 && i < end; ++i) digits[i - begin] = digits[i];
  return {.negative = negative,
          .lowest = lowest + static_cast<int>(begin),
          .count = static_cast<int>(end - begin)};
}

Header copy(const View& a, std::span<Digit> out) {
  std::copy_n(a.digits, a.count, out.begin());
  return static_cast<const Header&>(a);
}

// For numbers that are neither zero nor NaN.
std::strong_ordering compare_magnitudes(const View& a, const View& b) {
  if (!a.is_finite() || !b.is_finite()) return a.kind <=> b.kind;
  if (end_of(a) != end_of(b)) return end_of(a) <=> end_of(b);
  for (int position = end_of(a) - 1; position >= std::min(a.lowest, b.lowest); --position) {
    const auto order = digit_at(a, position) <=> digit_at(b, position);
    if (std::is_neq(order)) return order;
  }
  return std::strong_ordering::equal;
}

// For finite numbers that are not zero, with |larger| >= |smaller| if their signs differ.
Header add_ordered(const View& larger, const View& smaller, std::span<Digit> out) {
  const int lowest = std::min(larger.lowest, smaller.lowest);
  const std::int64_t sign = larger.negative == smaller.negative ? 1 : -1;
  std::int64_t carry = 0;
  int position = lowest;
  for (Digit& digit : out) {
    carry += static_cast<std::int64_t>(digit_at(larger, position)) +
             sign * static_cast<std::int64_t>(digit_at(smaller, position));
    digit = static_cast<Digit>(carry);
    carry >>= kDigitBits;
    ++position;
  }
  return trim(larger.negative, lowest, out);
}

int sign_of(const View& a) {
  if (a.is_zero()) return 0;
  return a.negative ? -1 : 1;
}

}  // namespace

std::size_t room_for_sum(const View& a, const View& b) {
  if (a.count == 0 || b.count == 0) return room_for_product(a, b);
  const int with_carry = std::max(end_of(a), end_of(b)) - std::min(a.lowest, b.lowest) + 1;
  return static_cast<std::size_t>(with_carry);
}

std::size_t room_for_product(const View& a, const View& b) {
  return static_cast<std::size_t>(a.count) + static_cast<std::size_t>(b.count);
}

Header assign(double value, std::span<Digit> out) {
  assert(out.size() >= kRoomForDouble);
  const bool negative = has_sign(value);
  if (is_nan(value)) return kNan;
  if (!is_finite(value)) return {.kind = Kind::kInfinite, .negative = negative};

  constexpr std::uint64_t kHiddenBit = std::uint64_t{1} << kFractionBits;
  const auto bits = std::bit_cast<std::uint64_t>(std::abs(value));
  const auto biased = static_cast<int>(bits >> kFractionBits);
  const std::uint64_t significand = bits % kHiddenBit + (biased == 0 ? 0 : kHiddenBit);
  const int exponent = std::max(biased, 1) - kExponentBias - kFractionBits;
  const int shift = exponent - kDigitBits * digit_of(exponent);
  const std::uint64_t upper = significand >> (kDigitBits - shift);
  out[0] = static_cast<Digit>(significand << shift);
  out[1] = static_cast<Digit>(upper);
  out[2] = static_cast<Digit>(upper >> kDigitBits);
  return trim(negative, digit_of(exponent), out.first(kRoomForDouble));
}

Header add(const View& a, const View& b, std::span<Digit> out) {
  assert(out.size() >= room_for_sum(a, b));
  if (a.kind == Kind::kNan || b.kind == Kind::kNan) return kNan;
  if (a.is_zero() && b.is_zero()) return {.negative = a.negative && b.negative};
  if (a.is_zero()) return copy(b, out);
  if (b.is_zero()) return copy(a, out);

  const std::strong_ordering order = compare_magnitudes(a, b);
  if (std::is_eq(order) && a.negative != b.negative) return a.is_finite() ? Header{} : kNan;
  const View& larger = std::is_lt(order) ? b : a;
  const View& smaller = std::is_lt(order) ? a : b;
  if (!larger.is_finite()) return copy(larger, out);
  return add_ordered(larger, smaller, out.first(room_for_sum(a, b)));
}

Header multiply(const View& a, const View& b, std::span<Digit> out) {
  assert(out.size() >= room_for_product(a, b));
  const bool negative = a.negative != b.negative;
  if (a.kind == Kind::kNan || b.kind == Kind::kNan) return kNan;
  if (!a.is_finite() || !b.is_finite()) {
    return a.is_zero() || b.is_zero() ? kNan
                                      : Header{.kind = Kind::kInfinite, .negative = negative};
  }

  Digit* const product = out.data();
  std::fill_n(product, b.count, 0);
  for (int i = 0; i < a.count; ++i) {
    std::uint64_t carry = 0;  // (2^32 - 1)^2 and two more digits just fit in 64 bits.
    for (int j = 0; j < b.count; ++j) {
      carry += std::uint64_t{a.digits[i]} * b.digits[j] + product[i + j];
      product[i + j] = static_cast<Digit>(carry);
      carry >>= kDigitBits;
    }
    product[i + b.count] = static_cast<Digit>(carry);
  }
  return trim(negative, a.lowest + b.lowest, out.first(room_for_product(a, b)));
}

std::partial_ordering compare(const View& a, const View& b) {
  if (a.kind == Kind::kNan || b.kind == Kind::kNan) return std::partial_ordering::unordered;
  if (sign_of(a) != sign_of(b) || a.is_zero()) return sign_of(a) <=> sign_of(b);
  return a.negative ? compare_magnitudes(b, a) : compare_magnitudes(a, b);
}

Rough roughly(const View& a) {
  if (a.kind == Kind::kNan) return {std::numeric_limits<double>::quiet_NaN()};
  double size = a.is_finite() ? 0 : std::numeric_limits<double>::infinity();
  // The top three digits hold at least 65 bits, and adding them up rounds twice.
  for (int position = end_of(a) - 3; a.count > 0 && position < end_of(a); ++position)
    size = size * 0x1p-32 + static_cast<Digit>(digit_at(a, position));
  return {a.negative ? -size : size, kDigitBits * (end_of(a) - 1)};
}

}  // namespace truevec::exact
