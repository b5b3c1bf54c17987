// Lists the stage in measured pairs. A whole trace would be too large, so it comes in two parts:
//   walk FORM: PROGRAM OUTPUTS   which steps a form takes, in the words of MeasuredWalk.v
//   step: EQUATION               what one of those steps computes, in those of MeasuredPairs.v
#include <algorithm>
#include <set>
#include <string_view>

#include "lists.hpp"
#include "named_steps.hpp"
#include "stages/scalar.hpp"

namespace truevec::listing {
namespace {

using scalar::Pair;

std::set<std::string> equations;
std::vector<Symbol> program;

std::string name_of(Op op) {
  switch (op) {
    case Op::kAdd:
      return "OAdd";
    case Op::kSubtract:
    case Op::kSlack:
      return "OSubtract";
    case Op::kNegate:
      return "ONegate";
    case Op::kAbs:
      return "OAbs";
    case Op::kMultiply:
      return "OMultiply";
    case Op::kDivide:
      return "ODivide";
    case Op::kRoot:
      return "ORoot";
    case Op::kOneIfZero:
      return "OOneIfZero";
    default:
      return "NotAStep";
  }
}

Symbol term_of(const Rule& rule) {
  return call("Rule " + name_of(rule.op),
              {truth(rule.rounds), truth(rule.result.polynomial), truth(rule.a.exact),
               truth(rule.b.exact), truth(rule.a.never_negative)});
}

template <bool Fused>
Pair<Named<Fused>> operand(const std::string& name) {
  const auto part = [&](const std::string& which) { return Named<Fused>(which + name); };
  return {part("high_"), part("low_"), part("bound_")};
}

template <bool Fused>
void equate(const Symbol& model, const Pair<Named<Fused>>& result) {
  equations.insert(
      model.text() + " = " +
      with_names("Triple " + result.high.name + ' ' + result.low.name + ' ' + result.bound.name));
}

template <bool Fused, Rule R>
void list_step() {
  equate(call("step", {truth(Fused), term_of(R), Symbol("a b")}),
         scalar::MeasuredPairs<Named<Fused>>::template step<R>(operand<Fused>("a"),
                                                               operand<Fused>("b")));
}

template <bool Fused>
void list_first_and_last() {
  const auto a = operand<Fused>("a");
  equate(Symbol("exactly high_a"), scalar::MeasuredPairs<Named<Fused>>::exactly(a.high));
  const auto bound = scalar::bound_of(a.bound, a.low);
  equations.insert("bound_of " + truth(Fused).text() +
                   " bound_a low_a = " + with_names(bound.name));
  const auto ends = scalar::ends_of(a);
  equations.insert("ends_for Binary64 a = " +
                   with_names('(' + ends.one_end.name + ", " + ends.other_end.name + ')'));
}

void list_steps_of_expansions() {
  for (const Op op : {Op::kAdd, Op::kSubtract, Op::kSlack, Op::kNegate, Op::kAbs, Op::kMultiply,
                      Op::kDivide, Op::kRoot, Op::kOneIfZero}) {
    equate(Symbol("step false (any_rule " + name_of(op) + ") a b"),
           scalar::any_step_in_pairs<false>(op, operand<false>("a"), operand<false>("b")));
  }
}

Pair<Symbol> result_of(std::size_t instruction) {
  const Symbol at(std::to_string(instruction));
  return {call("High", {at}), call("Low", {at}), call("Bound", {at})};
}

Pair<Symbol> append(const Symbol& instruction) {
  program.push_back(instruction);
  return result_of(program.size() - 1);
}

Symbol instruction_of(const Pair<Symbol>& pair) {
  const std::string high = pair.high.text();
  const std::size_t at = std::stoul(high.substr(high.find(' ')));
  const auto text = [](const Pair<Symbol>& it) {
    return it.high.text() + it.low.text() + it.bound.text();
  };
  return Symbol(text(pair) == text(result_of(at)) ? std::to_string(at) : "NotAResult");
}

}  // namespace

Symbol bound_of(const Symbol& radius, const Symbol& low) { return call("BoundOf", {radius, low}); }

Symbol ends_of(const Pair<Symbol>& pair) {
  return call("EndsFor Binary64", {pair.high, pair.low, pair.bound});
}

}  // namespace truevec::listing

template <>
struct truevec::scalar::MeasuredPairs<truevec::listing::Symbol> {
  using Value = Pair<listing::Symbol>;
  static constexpr bool kFuses = MeasuredPairs<double>::kFuses;

  static Value exactly(const listing::Symbol& number) { return listing::append(number); }

  template <Rule R>
  static Value step(const Value& a, const Value& b) {
    listing::list_step<false, R>(), listing::list_step<true, R>();
    return listing::append(listing::call(
        "Step", {listing::term_of(R), listing::instruction_of(a), listing::instruction_of(b)}));
  }
};

#include "pair_ends.hpp"

template <>
auto truevec::scalar::ends_for<float>(const Pair<listing::Symbol>& pair) {
  return listing::call("EndsFor Binary32", {pair.high, pair.low, pair.bound});
}

namespace truevec::listing {
namespace {

template <class F>
void list_walk(const std::string& name) {
  if constexpr (F::kIsAlgebraic && !formula::is_one_instruction(F::kTape, /*fused=*/false) &&
                (F::kIsDouble || !F::kIsCompact)) {
    typename F::template PerInput<Symbol> inputs;
    for (std::size_t i = 0; i < inputs.size(); ++i)
      inputs[i] = call("Load", {Symbol(std::to_string(i))});
    program.clear();
    const auto ends = scalar::ends_in_pairs(F(), inputs);
    std::cout << "walk " << name << (F::kIsDouble ? "_f64: " : "_f32: ")
              << list_of(program.size(), [](std::size_t i) { return program[i]; }).text() << ' '
              << list_of(ends.size(), [&](std::size_t i) { return ends[i]; }).text() << '\n';
  }
}

template <template <auto, class> class Form, auto Formula, bool IsWanted>
void list_walks(const std::string& name) {
  if constexpr (IsWanted) {
    using InDoubles = Form<Formula, double>;
    list_walk<Form<Formula, float>>(name);
    list_walk<InDoubles>(name);
    if constexpr (formula::is_componentwise(InDoubles::kTape))
      list_walk<typename InDoubles::OneComponent>(name + "_x");
  }
}

template <auto Formula, class Float>
using FullForm = formula::Form<Formula, Float>;

}  // namespace
}  // namespace truevec::listing

int main() {
  using namespace truevec;
  using namespace truevec::listing;
#define TRUEVEC_OPERATION(name, ...) list_walks<FullForm, formula::name, is_wanted(#name)>(#name);
#define TRUEVEC_PREDICATE TRUEVEC_OPERATION
#define TRUEVEC_PART(name) list_walks<formula::CompactForm, formula::name, is_wanted(#name)>(#name);
#define TRUEVEC_FORMULA(name, ...) TRUEVEC_PART(name)
#include "formula/operations.def"
  list_first_and_last<false>(), list_first_and_last<true>();
  if constexpr (is_wanted("any_step")) list_steps_of_expansions();
  for (const std::string& equation : equations) std::cout << "step: " << equation << '\n';
}
