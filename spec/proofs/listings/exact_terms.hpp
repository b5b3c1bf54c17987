// The numbers of the exact path, as terms of Surds.v and the files that build on it.
#pragma once

#include <cmath>
#include <concepts>
#include <cstddef>
#include <optional>
#include <string>

#include "exact/digits.hpp"
#include "partial_code.hpp"

namespace truevec::listing::partial {

struct Order : Term {
  // NOLINTNEXTLINE(readability-identifier-naming)
  static const Order greater, less;
};
inline const Order Order::greater{{"Gt"}}, Order::less{{"Lt"}};

// A signed integer. One of 64 bits is checked for overflow. The others count roots or are signs.
template <bool IsChecked>
struct Signed : Term {
  Signed(std::integral auto number) : Term{form(std::to_string(number))} {}
  explicit Signed(const std::string& name) : Term{name} {}

  static Signed checked(const std::string& result) {
    return Signed(IsChecked ? bound(form("in_64_bits", result)) : result);
  }
  using Arg = const Signed&;
  friend Signed operator-(Arg a) { return checked(form("-", a)); }
  friend Signed operator+(Arg a, Arg b) { return checked(form(a, "+", b)); }
  friend Signed operator-(Arg a, Arg b) { return checked(form(a, "-", b)); }
  friend Signed operator*(Arg a, Arg b) { return checked(form(a, "*", b)); }
  friend Signed operator/(Arg a, Arg b) { return Signed(form("Z.quot", a, b)); }
  friend Signed operator%(Arg a, Arg b) { return Signed(form("Z.rem", a, b)); }
  friend Signed operator&(Arg a, Arg b) { return Signed(form("Z.land", a, b)); }
  friend Signed operator>>(Arg a, Arg b) { return Signed(form("Z.shiftr", a, b)); }
  friend bool operator==(Arg a, Arg b) { return decide(form(a, "=?", b)); }
  friend bool operator<(Arg a, Arg b) { return decide(form(a, "<?", b)); }
  friend bool operator>(Arg a, Arg b) { return b < a; }
  friend bool operator>=(Arg a, Arg b) { return decide(form(b, "<=?", a)); }
  friend Order operator<=>(Arg a, Arg b) { return {{form(a, "?=", b)}}; }
  Signed& operator+=(Arg other) { return *this = *this + other; }
  Signed& operator-=(Arg other) { return *this = *this - other; }
  Signed& operator++() { return *this += 1; }
  Signed operator++(int) { return std::exchange(*this, *this + 1); }
};
using Integer = Signed<false>;
using Integer64 = Signed<true>;

struct Natural : Term {
  Natural(int number) : Term{std::to_string(number) + "%nat"} {}
  explicit Natural(const std::string& name) : Term{name} {}

  Natural& operator++() { return *this = Natural(form("S", *this)); }
  friend Integer operator>>(const Natural& bits, const Natural& count) {
    return Integer(form("Z.shiftr", bits, form("Z.of_nat", count)));
  }
  // An array has two elements here: element i, and any other.
  operator std::ptrdiff_t() const { return text == "i" ? 0 : 1; }
};

template <class Real>
struct Floating : Term {
  using Native = Real;
  static constexpr const char* kFormat = sizeof(Real) == 4 ? "Binary32" : "Binary64";

  Floating(double constant) : Term{literal(constant)} {}
  Floating(const Integer& number) : Term{form("whole", number)} {}
  explicit Floating(const std::string& name) : Term{name} {}
  template <class Other>
  explicit(sizeof(Other) > sizeof(Real)) Floating(const Floating<Other>& other)
      : Term{sizeof(Other) > sizeof(Real) ? form("round_to", kFormat, other) : text_of(other)} {}

  static std::string literal(double constant) {
    if (std::isnan(constant)) return "NaN";
    if (constant == 0 && std::signbit(constant)) return "(v_neg (whole 0))";
    int exponent = 0;
    for (; constant != std::trunc(constant); --exponent) constant *= 2;
    const Integer digits = static_cast<long long>(constant);
    return exponent == 0 ? form("whole", digits) : form("v_const", digits, Integer(exponent));
  }
  static Floating step(const auto&... parts) {
    return Floating(form("round_to", kFormat, form(parts...)));
  }
  using Arg = const Floating&;
  friend Floating operator-(Arg a) { return Floating(form("v_neg", a)); }
  friend Floating operator+(Arg a, Arg b) { return step("v_add", a, b); }
  friend Floating operator-(Arg a, Arg b) { return step("v_sub", a, b); }
  friend Floating operator*(Arg a, Arg b) { return step("v_mul", a, b); }
  friend Floating operator/(Arg a, Arg b) { return step("v_div", a, b); }
  friend bool operator==(Arg a, Arg b) { return decide(form("v_equal", a, b)); }
  friend bool operator<(Arg a, Arg b) { return decide(form("v_less", a, b)); }
  friend bool operator>(Arg a, Arg b) { return b < a; }
  friend bool operator<=(Arg a, Arg b) { return decide(form("v_at_most", a, b)); }
};
using Single = Floating<float>;
using Double = Floating<double>;

Double operator*(std::same_as<double> auto constant, const Integer& n) {
  return Double(constant) * Double(n);
}

// An extra argument, `Named()`, tells a call from a definition. In a call it is a value, and picks
// an overload that only prints the call. In a definition it is the type of a parameter.
struct Named {};
using Defined = Named (*)();

// A number of digits.hpp, as a View or a Fixed.
struct Digits : Term {
  struct Address {};

  Digits() : Digits(exact::Header{}, nullptr) {}
  Digits(const exact::Header& header, const exact::Digit* digits) : Term{"other_number"} {
    if (header.kind != exact::Kind::kFinite || header.negative || header.lowest != 0) return;
    if (header.count == 0) text = "number_zero";
    if (header.count == 1 && *digits == 1) text = "number_one";
  }
  Digits(const Digits& written, Address) : Digits(written) {}
  explicit Digits(const std::string& name) : Term{name} {}
  explicit Digits(const Double& number) : Term{form("number_of", number)} {}

  [[nodiscard]] Digits view() const { return *this; }
  [[nodiscard]] Digits negated(Named) const { return Digits(form("number_negated", *this)); }
  [[nodiscard]] bool is_zero(Named) const { return decide(form("number_is_zero", *this)); }
  friend Digits operator+(const Digits& a, const Digits& b) {
    return Digits(form("number_sum", a, b));
  }
  friend Digits operator*(const Digits& a, const Digits& b) {
    return Digits(form("number_product", a, b));
  }

  struct Sign : Term {
    operator bool() const { return decide(form("number_is_negative", *this)); }
  };
  Sign negative{{text}};
};

struct Surd;

struct SurdPointer : Term {
  SurdPointer() : Term{"Null"} {}
  SurdPointer(const Surd* surd);
  explicit SurdPointer(const std::string& name) : Term{name} {}

  std::optional<Surd> operator->() const;
  friend bool operator==(const SurdPointer& x, const SurdPointer& y) {
    return decide(y.text == "One" ? form("is_one", x) : form("same", x, y));
  }

  static inline const Surd* the_one = nullptr;
};

struct Surd {
  Integer roots = 0;
  Digits number{};
  SurdPointer a{}, b{}, r{};
};

inline std::string fields_of(const Surd& x) {
  return form("Kept", x.roots, x.number, x.a, x.b, x.r);
}

inline SurdPointer::SurdPointer(const Surd* surd)
    : Term{surd == the_one ? "One" : fields_of(*surd)} {}

inline std::optional<Surd> SurdPointer::operator->() const {
  const auto part = [&](const char* name) { return SurdPointer(form(name, *this)); };
  return Surd{Integer(form("roots_of", *this)), Digits(form("leaf_of", *this)), part("a_of"),
              part("b_of"), part("r_of")};
}

}  // namespace truevec::listing::partial
