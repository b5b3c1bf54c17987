// Lists the rules of the textbook profile's error analysis.
#include "conformance/bounds/bounded.cpp"
#include "symbol.hpp"

namespace truevec::listing {

inline Symbol abs(const Symbol& a) { return call("Rabs", {a}); }
inline Symbol sqrt(const Symbol& a) { return call("sqrt", {a}); }
inline Symbol max(const Symbol& a, const Symbol& b) { return call("Rmax", {a, b}); }

namespace {

// The shipped constants, with symbols for numbers.
struct Binary32 : conformance::Binary32 {
  using Number = Symbol;
};
using Bounded = conformance::Bounded<Binary32>;

Bounded operand(const std::string& name) {
  const Symbol whole(name);
  return {call("value", {whole}), call("error", {whole}), decide(call("in_domain", {whole}))};
}

template <class Rule>
void define_rule(const std::string& signature, const Rule& rule) {
  define(signature, [&] {
    const Bounded result = rule();
    return call("Bounded", {result.value, result.error, truth(result.in_domain)});
  });
}

void list_rules() {
  define_rule("input_bound x", [] { return Bounded::input(Symbol("x")); });
  define_rule("plus_bound a b", [] { return operand("a") + operand("b"); });
  define_rule("minus_bound a b", [] { return operand("a") - operand("b"); });
  define_rule("times_bound a b", [] { return operand("a") * operand("b"); });
  define_rule("over_bound a b", [] { return operand("a") / operand("b"); });
  define_rule("root_bound a", [] { return operand("a").root(); });
  define_rule("worst_of_two a b", [] { return Bounded::worst_of({operand("a"), operand("b")}); });
  define_rule("worst_of_three a b c", [] {
    return Bounded::worst_of({operand("a"), operand("b"), operand("c")});
  });
}

}  // namespace
}  // namespace truevec::listing

int main() { truevec::listing::list_rules(); }
