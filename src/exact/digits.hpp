// Exact arithmetic on numbers of the form ±(integer) 2^n, in storage that the caller provides.
// Signed zero, infinity and NaN follow IEEE 754, as if its precision and range were unbounded.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <span>

namespace truevec::exact {

// 32 bits, so that a product of two fits in a standard integer on every compiler.
using Digit = std::uint32_t;
inline constexpr int kDigitBits = 32;

enum class Kind : std::uint8_t { kFinite, kInfinite, kNan };

// All of a number but its digits, whose first and last are never zero. Only a finite number that is
// not zero has any.
struct Header {
  Kind kind = Kind::kFinite;
  bool negative = false;
  int lowest = 0;  // Digit i counts 2^(32 (lowest + i)).
  int count = 0;
};

struct View : Header {
  const Digit* digits = nullptr;

  [[nodiscard]] bool is_finite() const { return kind == Kind::kFinite; }
  [[nodiscard]] bool is_zero() const { return is_finite() && count == 0; }
  [[nodiscard]] View negated() const { return {{kind, !negative, lowest, count}, digits}; }
};

// The digit that holds the bit worth 2^exponent.
constexpr int digit_of(int exponent) { return exponent >> 5; }

// The room that each operation needs in `out`, which may not overlap an operand.
inline constexpr std::size_t kRoomForDouble = 3;
std::size_t room_for_sum(const View& a, const View& b);
std::size_t room_for_product(const View& a, const View& b);

Header assign(double value, std::span<Digit> out);
Header add(const View& a, const View& b, std::span<Digit> out);
Header multiply(const View& a, const View& b, std::span<Digit> out);

std::partial_ordering compare(const View& a, const View& b);

// fraction 2^exponent, which may be far beyond the range of doubles.
struct Rough {
  double fraction = 0;
  int exponent = 0;
};

// Within a few units in the last place. The fraction of a zero, an infinity or NaN is just that.
Rough roughly(const View& a);

}  // namespace truevec::exact
