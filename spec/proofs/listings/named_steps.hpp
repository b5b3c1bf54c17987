// A number that gives each step a name, for straight-line code that reuses its results too often to
// be printed as a tree. MeasuredPairs.v defines the words.
#pragma once

#include <cmath>
#include <string>
#include <utility>

#include "symbol.hpp"

namespace truevec::listing {

inline std::string bindings;
inline int binding_count = 0;

inline std::string name_for(const std::string& term) {
  const std::string name = 't' + std::to_string(binding_count++);
  bindings += "let " + name + " := " + term + " in ";
  return name;
}

// Ends a listing.
inline std::string with_names(const std::string& term) {
  binding_count = 0;
  return std::exchange(bindings, {}) + term;
}

template <bool Fused>
struct Named {
  explicit Named(std::string its_name) : name(std::move(its_name)) {}
  explicit Named(double number)
      : name(std::isnan(number)                    ? "NaN"
             : number == 0 && std::signbit(number) ? "(constant 0 (-1))"
                                                   : Symbol(number).text()) {}

  template <class... Operands>
  static Named of(const std::string& function, const Operands&... operands) {
    return Named(name_for((function + ... + (' ' + operands.name))));
  }

  friend Named operator+(const Named& a, const Named& b) { return of("d_add", a, b); }
  friend Named operator-(const Named& a, const Named& b) { return of("d_sub", a, b); }
  friend Named operator*(const Named& a, const Named& b) { return of("d_mul", a, b); }
  friend Named operator/(const Named& a, const Named& b) { return of("d_div", a, b); }
  friend Named operator-(const Named& a) { return of("v_neg", a); }
  friend Named abs(const Named& a) { return of("v_abs", a); }
  friend Named sqrt(const Named& a) { return of("d_sqrt", a); }
  friend Named select_less(const Named& a, const Named& b, const Named& if_less,
                           const Named& otherwise) {
    return of("v_select_less", a, b, if_less, otherwise);
  }

  std::string name;
};

using NamedFused = Named<true>;

inline NamedFused fused_plus_product(const NamedFused& c, const NamedFused& a,
                                     const NamedFused& b) {
  return c + NamedFused::of("v_mul", a, b);
}

inline NamedFused fused_minus_product(const NamedFused& c, const NamedFused& a,
                                      const NamedFused& b) {
  return c - NamedFused::of("v_mul", a, b);
}

}  // namespace truevec::listing
