// The number type in which a Formula is written. It computes nothing: it records the steps, and the
// library later finds their exact value and rounds it once.
#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <ratio>
#include <utility>

#include <truevec/export.hpp>
#include <truevec/shapes.hpp>

// Calls find the functions of this namespace through their arguments, so write them unqualified.
namespace truevec::symbolic {

struct Node;
class Condition;

class Symbol {
 public:
  /// What a comparison gives.
  using Condition = symbolic::Condition;

  /// Zero.
  Symbol() noexcept = default;

  /// Constants are exact: an integer, a float, or a ratio.
  template <std::integral Integer>
  requires(sizeof(Integer) <= sizeof(std::uint64_t)) Symbol(Integer number)
      : Symbol(of_integer(static_cast<std::uint64_t>(number), number != 0 && !(number > 0))) {}
  TRUEVEC_API Symbol(float number);
  template <std::intmax_t Top, std::intmax_t Bottom>
  Symbol(std::ratio<Top, Bottom> /*ratio*/) : Symbol(ratio(Top, Bottom)) {}
  template <std::integral Top, std::integral Bottom>
  [[nodiscard]] static Symbol ratio(Top top, Bottom bottom);

  // clang-format off
  Symbol(double) = delete;  // 0.1 is not a tenth: write Symbol::ratio(1, 10), an integer or a float.
  Symbol(long double) = delete;  // Write Symbol::ratio(1, 10), an integer or a float.
  explicit operator bool() const = delete;  // A Symbol has no value yet: write select(a != 0, x, y).
  // clang-format on

 private:
  friend struct Node;

  explicit Symbol(std::shared_ptr<const Node> node) noexcept : node_(std::move(node)) {}
  TRUEVEC_API static Symbol of_integer(std::uint64_t bits, bool is_negative);

  std::shared_ptr<const Node> node_;  // Null for zero.
};

/// An exact comparison. With NaN, != is true and the others are false.
class Condition {
 public:
  // clang-format off
  explicit operator bool() const = delete;  // It has no value yet: write select(condition, x, y).
  // clang-format on

 private:
  friend struct Node;

  Condition(Symbol slack, unsigned signs) noexcept : slack_(std::move(slack)), signs_(signs) {}

  Symbol slack_;
  unsigned signs_;  // Those of the slack for which it holds.
};

[[nodiscard]] TRUEVEC_API Symbol operator+(const Symbol& a, const Symbol& b);
[[nodiscard]] TRUEVEC_API Symbol operator-(const Symbol& a, const Symbol& b);
[[nodiscard]] TRUEVEC_API Symbol operator*(const Symbol& a, const Symbol& b);
[[nodiscard]] TRUEVEC_API Symbol operator/(const Symbol& a, const Symbol& b);
[[nodiscard]] TRUEVEC_API Symbol operator-(const Symbol& a);
[[nodiscard]] inline Symbol operator+(const Symbol& a) { return a; }

template <std::integral Top, std::integral Bottom>
Symbol Symbol::ratio(Top top, Bottom bottom) {
  return Symbol(top) / Symbol(bottom);
}

[[nodiscard]] TRUEVEC_API Symbol sqrt(const Symbol& a);
[[nodiscard]] TRUEVEC_API Symbol abs(const Symbol& a);
/// NaN if either is. They take -0 to be less than +0. The brackets keep windows.h's macros away.
[[nodiscard]] TRUEVEC_API Symbol(min)(const Symbol& a, const Symbol& b);
[[nodiscard]] TRUEVEC_API Symbol(max)(const Symbol& a, const Symbol& b);
/// -1, +0, 1 or NaN.
[[nodiscard]] TRUEVEC_API Symbol sign(const Symbol& a);

[[nodiscard]] TRUEVEC_API Condition operator<(const Symbol& a, const Symbol& b);
[[nodiscard]] TRUEVEC_API Condition operator<=(const Symbol& a, const Symbol& b);
[[nodiscard]] TRUEVEC_API Condition operator==(const Symbol& a, const Symbol& b);
[[nodiscard]] TRUEVEC_API Condition operator!(const Condition& a);
[[nodiscard]] TRUEVEC_API Condition operator&&(const Condition& a, const Condition& b);
[[nodiscard]] inline Condition operator>(const Symbol& a, const Symbol& b) { return b < a; }
[[nodiscard]] inline Condition operator>=(const Symbol& a, const Symbol& b) { return b <= a; }
[[nodiscard]] inline Condition operator!=(const Symbol& a, const Symbol& b) { return !(a == b); }
[[nodiscard]] inline Condition operator||(const Condition& a, const Condition& b) {
  return !(!a && !b);
}

/// `condition ? a : b`. A NaN or an infinity in the other one does no harm.
[[nodiscard]] TRUEVEC_API Symbol select(const Condition& condition, const Symbol& a,
                                        const Symbol& b);

}  // namespace truevec::symbolic

namespace truevec {

using symbolic::Symbol;

}  // namespace truevec
