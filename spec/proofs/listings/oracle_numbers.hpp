// Stands in for the oracle's Number and Real, on finite inputs. OracleNumbers.v defines the words.
#pragma once

#include <string>

#include <truevec/oracle/real.hpp>
#include <truevec/shapes.hpp>

#include "oracle/number.hpp"
#include "oracle/to_real.hpp"
#include "symbol.hpp"

namespace truevec::listing {

struct Exact : Symbol {
  Exact(const Symbol& symbol) : Symbol(symbol) {}
  Exact(int whole) : Symbol(whole) {}

  [[nodiscard]] bool is_zero() const { return decide(call("is_zero", {*this})); }
  [[nodiscard]] bool is_finite() const { return decide(call("is_finite_number", {*this})); }

  template <class Float>
  [[nodiscard]] Exact rounded(oracle::Rounding rounding) const {
    return call(rounding == oracle::Rounding::down ? "rounded_down" : "rounded", {*this});
  }
};

inline Exact abs(const Symbol& a) { return call("size", {a}); }
inline Exact to_real(const Symbol& a) { return a; }
inline Exact root(const Symbol& a) { return call("root", {a}); }
inline Exact quotient(const Symbol& a, const Symbol& b) { return call("quotient", {a, b}); }
inline Exact over_root(const Symbol& a, const Symbol& b) { return quotient(a, root(b)); }
inline Exact root_over(const Symbol& a, const Symbol& b) { return quotient(root(a), b); }
inline Exact times_sign(const Symbol& a, const Symbol& s) { return a * quotient(s, abs(s)); }
// Only the number itself is compared with a tape's slack.
inline Exact sign_of(const Symbol& a) { return a; }
inline Exact arccos_over_root(const Symbol& a, const Symbol& b) {
  return call("arccos", {over_root(a, b)});
}

}  // namespace truevec::listing
