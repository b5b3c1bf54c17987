// IEEE 754 arithmetic with unbounded precision and range: sums and products never round.
#pragma once

#include <compare>

#include <boost/multiprecision/cpp_int.hpp>

#include <truevec/oracle/digits.hpp>

namespace truevec::oracle {

// Unbounded. The first 512 bits need no allocation.
using Integer = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<512>,
                                              boost::multiprecision::et_off>;

// ±magnitude 2^exponent, an infinity or NaN.
struct Number {
  Number() = default;
  Number(int value);
  Number(float value);
  Number(double value);
  Number(bool is_negative, Integer size, int scale);

  [[nodiscard]] static Number infinity(bool is_negative);
  [[nodiscard]] static Number nan();

  [[nodiscard]] bool is_nan() const { return kind == Kind::kNan; }
  [[nodiscard]] bool is_infinite() const { return kind == Kind::kInfinite; }
  [[nodiscard]] bool is_finite() const { return kind == Kind::kFinite; }
  [[nodiscard]] bool is_zero() const { return is_finite() && magnitude.is_zero(); }
  [[nodiscard]] bool has_sign_bit() const { return negative; }

  Kind kind = Kind::kFinite;
  bool negative = false;
  Integer magnitude;
  int exponent = 0;
};

Number operator-(Number a);
Number abs(Number a);
Number operator+(const Number& a, const Number& b);
Number operator-(const Number& a, const Number& b);
Number operator*(const Number& a, const Number& b);
std::partial_ordering operator<=>(const Number& a, const Number& b);
bool operator==(const Number& a, const Number& b);

// floor(log2 |a|), for finite a that is not zero.
int top_bit(const Number& a);

// The same number, which is finite and not zero.
Number with_odd_magnitude(Number a);

// Of |a|, and 0 for zero.
int bit_count(const Integer& a);

// floor(a / b), for a >= 0 and b > 0.
Integer floor_quotient(const Integer& a, const Integer& b);

// floor(sqrt(square))
Integer whole_root(const Integer& square);

// floor(|a / b| 2^shift) for finite numbers, and whether anything was left over.
struct Quotient {
  Integer whole;
  bool has_remainder = false;
};
Quotient whole_quotient(const Number& a, const Number& b, int shift);

}  // namespace truevec::oracle
