// A number type that computes nothing and prints each step instead. The shipped kernels are
// compiled for it here, just as they are for doubles and for SIMD lanes.
//
// The output, which traces.py reads, has these lines:
//   trace NAME            starts a graph, whose nodes count from 0
//   input | const HEX     a leaf; inputs count from 0 too
//   OPERATION NODE...     add, sub, mul, div, neg, abs, sqrt, select_less, or product, which is a
//                         mul that is not rounded: the first half of a fused step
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

#include <truevec/vec3.hpp>

#include "exact/operations.hpp"
#include "kernels/kinds.hpp"

namespace truevec::tracer {

class Traced {
 public:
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
  static std::string hexadecimal(double value) {
    std::ostringstream text;
    text << std::hexfloat << value;
    return text.str();
  }

  static inline int node_count = 0;
  int node_;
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

#include "kernels/kernels.inl"

using Scalar = Traced;
using Vector = Vec3<Traced>;

template <class Argument>
Argument fresh_input() {
  if constexpr (std::same_as<Argument, Vector>) {
    return {fresh_input<Scalar>(), fresh_input<Scalar>(), fresh_input<Scalar>()};
  } else {
    return {"input", {}};
  }
}

inline void print_nodes(const Traced& number) { std::cout << ' ' << number.node(); }

inline void print_nodes(const Enclosure<Traced>& enclosure) {
  print_nodes(enclosure.one_end);
  print_nodes(enclosure.other_end);
}

template <int Bits>
void print_nodes(const Tracked<Traced, Bits>& tracked) {
  print_nodes(tracked.value);
  print_nodes(tracked.lost);
}

template <class Component>
void print_nodes(const Vec3<Component>& v) {
  print_nodes(v.x);
  print_nodes(v.y);
  print_nodes(v.z);
}

template <class First, class Second>
void print_nodes(const std::pair<First, Second>& both) {
  print_nodes(both.first);
  print_nodes(both.second);
}

// Prints the graph of `function` on arguments of the given types.
template <class... Arguments, class Function>
void trace(std::string_view name, Function function) {
  Traced::start_graph(name);
  // Braces evaluate from left to right, which numbers the inputs in the order of the arguments.
  const std::tuple<Arguments...> arguments{fresh_input<Arguments>()...};
  const auto result = std::apply(function, arguments);
  std::cout << "output";
  print_nodes(result);
  std::cout << '\n';
}

// A kernel that has any member of this name makes it ambiguous. Asking whether the call compiles
// would pass over a recheck that ships but cannot be traced.
struct NamesRecheck {
  int recheck;
};
template <class Kernel>
struct RecheckProbe : Kernel, NamesRecheck {};
template <class Kernel>
concept HasNoRecheck = requires {
  &RecheckProbe<Kernel>::recheck;
};

// Prints NAME.native, NAME.estimate, NAME.approximate and NAME.recheck, as far as the kernel has
// them. The approximation is followed by the estimate again, so that the two can be compared;
// NAME.paired likewise has what packed arrays compute, and then what that stands in for.
template <class Kernel, class... Arguments>
void trace_kernel(const std::string& name) {
  if constexpr (requires(Arguments... x) { Kernel::native(x...); }) {
    trace<Arguments...>(name + ".native", [](const auto&... x) { return Kernel::native(x...); });
  }
  if constexpr (!OfKind<Kernel, Native>) {
    trace<Arguments...>(name + ".estimate",
                        [](const auto&... x) { return Kernel::estimate(x...); });
  }
  if constexpr (OfKind<Kernel, Uncancelled<Kernel>>) {
    trace<Arguments...>(name + ".approximate", [](const auto&... x) {
      return std::pair(Kernel::approximate(x...), Kernel::estimate(x...));
    });
  }
  if constexpr (requires(Scalar x) { Kernel::pair(x, x); }) {
    trace<Arguments...>(name + ".paired", [](const auto&... x) {
      if constexpr (OfKind<Kernel, Uncancelled<Kernel>>) {
        return std::pair(formula::in_pairs<Kernel>(x...), Kernel::approximate(x...));
      } else {
        return std::pair(formula::in_pairs<Kernel>(x...), Kernel::estimate(x...));
      }
    });
  }
  if constexpr (!HasNoRecheck<Kernel>) {
    trace<Arguments...>(name + ".recheck", [](const auto&... x) { return Kernel::recheck(x...); });
  }
}

}  // namespace truevec::tracer
