// Stand-ins for code that runs in the caller's mode or reads bits. AnyMode.v and
// BitPatterns.v define the words.
#pragma once

#include <concepts>
#include <string>

#include "symbol.hpp"

namespace truevec::listing {

// A condition that only branches once it is used as a bool.
struct Truth {
  operator bool() const {
    const std::string asked = question.text();
    return asked == "true" || (asked != "false" && decide(question));
  }

  Symbol question;
};

inline Truth operator&&(const Truth& a, const Truth& b) {
  if (a.question.text() == "true") return b;
  return b.question.text() == "true" ? a : Truth{call("andb", {a.question, b.question})};
}
inline Truth operator&&(bool a, const Truth& b) { return a ? b : Truth{truth(false)}; }
inline Truth operator||(bool a, const Truth& b) { return a ? Truth{truth(true)} : b; }

// An `int`. Those of the listed code are exponents, far from any overflow.
struct Whole {
  template <class Number>
  requires std::is_arithmetic_v<Number> Whole(Number number)
      : term("(" + std::to_string(static_cast<std::int64_t>(number)) + ")%Z") {}
  explicit Whole(const Symbol& its_term) : term(its_term) {}

  // For a length, which the listing then takes case by case.
  explicit operator std::size_t() const;

  Symbol term;
};

inline Whole apply(const std::string& function, const Whole& a, const Whole& b) {
  return Whole(call(function, {a.term, b.term}));
}

inline Whole operator+(const Whole& a, const Whole& b) { return apply("Z.add", a, b); }
inline Whole operator-(const Whole& a, const Whole& b) { return apply("Z.sub", a, b); }
inline Whole operator*(const Whole& a, const Whole& b) { return apply("Z.mul", a, b); }
inline Whole operator/(const Whole& a, const Whole& b) { return apply("Z.quot", a, b); }
inline Truth operator==(const Whole& a, const Whole& b) { return {apply("Z.eqb", a, b).term}; }
inline Truth operator!=(const Whole& a, const Whole& b) {
  return {call("negb", {(a == b).question})};
}
inline Truth operator<(const Whole& a, const Whole& b) { return {apply("Z.ltb", a, b).term}; }
inline Truth operator<=(const Whole& a, const Whole& b) { return {apply("Z.leb", a, b).term}; }
inline Truth operator>(const Whole& a, const Whole& b) { return b < a; }

inline const char* const kDefaultMode = "(default_mode Binary64)";
inline std::string mode = "mode";

// A float or a double. As a Symbol it is an operand, which may have been flushed.
struct Real : Symbol {
  constexpr Real(double constant = 0) : Symbol(constant), stored(constant) {}
  explicit Real(const Symbol& result) : Symbol(result), stored(result) {}

  static Real input(std::size_t index) {
    const Symbol given("(input " + std::to_string(index) + "%nat)");
    Real number(call("flushed " + mode, {given}));
    number.stored = given;
    return number;
  }

  Symbol stored;
};

inline Real operator+(const Real& a, const Real& b) { return Real(call("plus " + mode, {a, b})); }
inline Real operator-(const Real& a, const Real& b) { return Real(call("minus " + mode, {a, b})); }
inline Real operator*(const Real& a, const Real& b) { return Real(call("times " + mode, {a, b})); }
inline Real abs(const Real& a) { return Real(call("v_abs", {a})); }

struct BitsOfReal {
  Symbol of;
};

inline Truth operator==(const BitsOfReal& a, const BitsOfReal& b) {
  return {call("same_bits", {a.of, b.of})};
}

// bit_patterns.cpp lists the shipped ones.
inline BitsOfReal bits_of(const Real& a) { return {a.stored}; }
inline bool has_sign(const Real& a) { return decide(call("sign_of", {a.stored})); }
inline bool is_finite(const Real& a) { return decide(call("is_finite_value", {a.stored})); }
inline Whole exponent_above(const Real& a) { return Whole(call("exponent_above", {a.stored})); }

}  // namespace truevec::listing
