// A number that is only its own formula, in Coq's syntax, for code that branches. A comparison asks
// `decide`, and `define` runs the code once for each way in which the comparisons can go.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <initializer_list>
#include <iostream>
#include <string>
#include <string_view>
#include <vector>

#ifndef TRUEVEC_LIST_ONLY
#define TRUEVEC_LIST_ONLY ""
#endif

// The listings compile shipped files unchanged, by making `double` and `float` name this type.
#ifdef __clang__
#pragma clang diagnostic ignored "-Wkeyword-macro"
#endif

namespace truevec::listing {

// A planted fault needs the listing of just one operation, which is much quicker to compile.
constexpr bool is_wanted(std::string_view name, std::string_view only = TRUEVEC_LIST_ONLY) {
  return only.empty() || name == only;
}

// For code that a listing cannot express. An exception could not leave the shipped functions.
[[noreturn]] inline void refuse(const char* reason) {
  std::cerr << "cannot list this: " << reason << '\n';
  std::abort();
}

// The text is in a table, so that a constant can be constexpr.
class Symbol {
 public:
  constexpr Symbol(double constant = 0) : constant_(constant) {}
  explicit Symbol(const std::string& text) : formula_(static_cast<int>(formulas.size())) {
    formulas.push_back(text);
  }

  [[nodiscard]] std::string text() const {
    return formula_ < 0 ? constant_text() : formulas.at(static_cast<std::size_t>(formula_));
  }

 private:
  // (constant m e) is m 2^e.
  [[nodiscard]] std::string constant_text() const {
    int exponent = 0;
    double whole = std::frexp(constant_, &exponent);
    for (; whole != std::trunc(whole); --exponent) whole *= 2;
    return "(constant (" + std::to_string(static_cast<std::int64_t>(whole)) + ") (" +
           std::to_string(exponent) + "))";
  }

  static inline std::vector<std::string> formulas;
  double constant_ = 0;
  int formula_ = -1;
};

inline Symbol call(const std::string& function, std::initializer_list<Symbol> arguments) {
  std::string text = "(" + function;
  for (const Symbol& argument : arguments) text += " " + argument.text();
  return Symbol(text + ")");
}

inline Symbol infix(const Symbol& a, const std::string& sign, const Symbol& b) {
  return Symbol("(" + a.text() + " " + sign + " " + b.text() + ")");
}

inline Symbol truth(bool value) { return Symbol(value ? "true" : "false"); }

// One run's way through the branches.
struct Path {
  std::vector<bool> answers;
  std::vector<Symbol> questions;
};
inline Path path;

inline bool decide(const Symbol& question) {
  path.questions.push_back(question);
  return path.questions.size() <= path.answers.size() && path.answers[path.questions.size() - 1];
}

template <class Function>
std::string explore(const Function& function, const std::vector<bool>& answers) {
  path = {answers, {}};
  const Symbol result = function();
  if (path.questions.size() == answers.size()) return result.text();

  const std::string question = path.questions[answers.size()].text();
  const auto branch = [&](bool answer) {
    std::vector<bool> longer = answers;
    longer.push_back(answer);
    return explore(function, longer);
  };
  return "(if " + question + " then " + branch(true) + "\n else " + branch(false) + ")";
}

template <class Function>
void define(const std::string& signature, const Function& function) {
  std::cout << "Definition " << signature << " :=\n " << explore(function, {}) << ".\n";
}

inline Symbol operator-(const Symbol& a) { return call("-", {a}); }
inline Symbol operator+(const Symbol& a, const Symbol& b) { return infix(a, "+", b); }
inline Symbol operator-(const Symbol& a, const Symbol& b) { return infix(a, "-", b); }
inline Symbol operator*(const Symbol& a, const Symbol& b) { return infix(a, "*", b); }
inline Symbol operator/(const Symbol& a, const Symbol& b) { return infix(a, "/", b); }
inline Symbol& operator+=(Symbol& a, const Symbol& b) { return a = a + b; }

inline bool operator==(const Symbol& a, const Symbol& b) { return decide(call("equal", {a, b})); }
inline bool operator<(const Symbol& a, const Symbol& b) { return decide(call("less", {a, b})); }
inline bool operator<=(const Symbol& a, const Symbol& b) { return decide(call("at_most", {a, b})); }
inline bool operator>(const Symbol& a, const Symbol& b) { return b < a; }
inline bool operator>=(const Symbol& a, const Symbol& b) { return b <= a; }

}  // namespace truevec::listing
