// A number type that computes nothing and prints each step instead. The shipped stages are
// compiled for it here, just as they are for doubles and for SIMD lanes.
//
// The output, which traces.py reads, has these lines:
//   trace NAME            starts a graph, whose nodes count from 0
//   input | const HEX     a leaf; inputs count from 0 too
//   OPERATION NODE...     add, sub, mul, div, neg, abs, sqrt, select_less, or product, which is a
//                         mul that is not rounded: the first half of a fused step
//   property NAME NUMBER  what is known of it at compile time
//   output NODE...        ends the graph
#pragma once

#include <initializer_list>
#include <iostream>
#include <limits>
#include <numbers>
#include <sstream>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>

#include "stages/rules.hpp"

namespace truevec::tracer {

inline std::string hexadecimal(double value) {
  std::ostringstream text;
  text << std::hexfloat << value;
  return text.str();
}

class Traced {
 public:
  Traced() = default;
  explicit Traced(double constant) : Traced("const " + hexadecimal(constant), {}) {}

  Traced(std::string_view operation, std::initializer_list<Traced> operands) : node_(node_count++) {
    std::cout << operation;
    for (const Traced& operand : operands) std::cout << ' ' << operand.node_;
    std::cout << '\n';
  }

  static void start_graph(std::string_view name) {
    node_count = 0;
    std::cout << "trace " << name << '\n';
  }

  [[nodiscard]] int node() const { return node_; }

 private:
  static inline int node_count = 0;
  int node_ = -1;
};

inline Traced operator+(const Traced& a, const Traced& b) { return {"add", {a, b}}; }
inline Traced operator-(const Traced& a, const Traced& b) { return {"sub", {a, b}}; }
inline Traced operator*(const Traced& a, const Traced& b) { return {"mul", {a, b}}; }
inline Traced operator/(const Traced& a, const Traced& b) { return {"div", {a, b}}; }
inline Traced operator-(const Traced& a) { return {"neg", {a}}; }
inline Traced negative(const Traced& a) { return -a; }
inline Traced abs(const Traced& a) { return {"abs", {a}}; }
inline Traced sqrt(const Traced& a) { return {"sqrt", {a}}; }

inline Traced select_less(const Traced& a, const Traced& b, const Traced& if_less,
                          const Traced& otherwise) {
  return {"select_less", {a, b, if_less, otherwise}};
}

#ifdef TRUEVEC_TRACE_FUSED
inline Traced fused_plus_product(const Traced& c, const Traced& a, const Traced& b) {
  return c + Traced("product", {a, b});
}
inline Traced fused_minus_product(const Traced& c, const Traced& a, const Traced& b) {
  return c - Traced("product", {a, b});
}
#endif

#include "stages/stages.inl"

inline void print_nodes(const Traced& number) { std::cout << ' ' << number.node(); }

inline void print_nodes(const Enclosure<Traced>& enclosure) {
  print_nodes(enclosure.one_end);
  print_nodes(enclosure.other_end);
}

inline void print_nodes(const Pair<Traced>& pair) {
  for (const Traced& part : {pair.high, pair.low, pair.bound}) print_nodes(part);
}

template <class Element, std::size_t Count>
void print_nodes(const std::array<Element, Count>& all) {
  for (const Element& element : all) print_nodes(element);
}

template <class First, class Second>
void print_nodes(const std::pair<First, Second>& both) {
  print_nodes(both.first);
  print_nodes(both.second);
}

// Prints the graph of `function`, which takes an array of `Count` inputs.
template <std::size_t Count, class Function>
void trace(std::string_view name, Function function) {
  Traced::start_graph(name);
  const auto result = function(array_of<Count>([](auto) { return Traced("input", {}); }));
  std::cout << "output";
  print_nodes(result);
  std::cout << '\n';
}

}  // namespace truevec::tracer
