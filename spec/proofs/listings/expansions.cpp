// Runs src/stages/expansions.inl on nodes of a graph, and prints each run for ExpansionRuns.v.
// Nothing is computed, so `any_less` is answered by chance. That also reaches the branches which
// doubles hardly do.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <iostream>
#include <limits>
#include <map>
#include <numbers>
#include <string>
#include <utility>
#include <vector>

#include "stages/rules.hpp"

namespace truevec::listing {
namespace {

enum Kind : std::int64_t {
  kInput,
  kConstant,
  kNan,
  kPlus,
  kMinus,
  kTimes,
  kOver,
  kNegated,
  kSize,
  kRoot,
  kSelectLess,
  kPartOfPair,
  kBoundOf
};

using Numbers = std::vector<std::int64_t>;

std::string text_of(const Numbers& numbers) {
  std::string text = "(";
  for (const std::int64_t number : numbers) text += std::to_string(number) + " :: ";
  return text + "nil)";
}

// Out of eight: how often a residual is kept, and how often a word takes another sweep.
struct Odds {
  unsigned keep, again;
};

struct Run {
  Odds odds{};
  std::map<Numbers, std::int64_t> places{};
  std::string graph{}, questions{};
};
Run this_run;

Numbers constant(double number) {
  if (std::isnan(number)) return {kNan};
  if (number == 0) return {kConstant, 0, std::signbit(number) ? -1 : 0};
  int exponent = 0;
  for (; number != std::trunc(number); --exponent) number *= 2;
  return {kConstant, static_cast<std::int64_t>(number), exponent};
}

struct Node {
  Node() = default;
  explicit Node(double number) : Node(constant(number)) {}
  explicit Node(const Numbers& step) {
    const auto [found, is_new] = this_run.places.emplace(step, std::ssize(this_run.places));
    if (is_new) this_run.graph += text_of(step) + " ::\n";
    place = found->second;
  }

  std::int64_t place = -2;  // No node of the model has this.
};

Node operator+(Node a, Node b) { return Node({kPlus, a.place, b.place}); }
Node operator-(Node a, Node b) { return Node({kMinus, a.place, b.place}); }
Node operator*(Node a, Node b) { return Node({kTimes, a.place, b.place}); }
Node operator/(Node a, Node b) { return Node({kOver, a.place, b.place}); }
Node operator-(Node a) { return Node({kNegated, a.place}); }
Node abs(Node a) { return Node({kSize, a.place}); }
Node sqrt(Node a) { return Node({kRoot, a.place}); }

Node select_less(Node a, Node b, Node if_less, Node otherwise) {
  return Node({kSelectLess, a.place, b.place, if_less.place, otherwise.place});
}

bool any_less(Node a, Node b) {
  static std::uint32_t chance = 1;
  chance = chance * 1664525U + 1013904223U;
  const bool answer =
      (chance >> 29U) < (a.place == Node(0).place ? this_run.odds.keep : this_run.odds.again);
  this_run.questions += "(" + std::to_string(a.place) + ", " + std::to_string(b.place) +
                        (answer ? ", true) :: " : ", false) :: ");
  return answer;
}

#include "stages/stages.inl"

// These two have ties of their own, so here each is one operation.
template <>
Pair<Node> any_step_in_pairs<false>(Op op, const Pair<Node>& a, const Pair<Node>& b) {
  const auto part = [&](std::int64_t which) {
    return Node({kPartOfPair, static_cast<std::int64_t>(op), which, a.high.place, a.low.place,
                 a.bound.place, b.high.place, b.low.place, b.bound.place});
  };
  return {part(0), part(1), part(2)};
}

template <>
Node bound_of(const Node& radius, const Node& value) {
  return Node({kBoundOf, radius.place, value.place});
}

using formula::Index;

// A tape, and its term of Form.v. Equal steps are not shared.
struct Script {
  Index input() { return ++tape.input_count, add({}, "TInput"); }
  Index whole(int number) {
    return add({Op::kConstant, 0, 0, number}, "TConstant (" + std::to_string(number) + ")");
  }
  Index step(Op op, Index a) { return add({op, a, a}, name_of(op) + std::to_string(a)); }
  Index step(Op op, Index a, Index b) {
    return add({op, a, b}, name_of(op) + std::to_string(a) + ' ' + std::to_string(b));
  }
  void show(Index output) { tape.outputs.at(tape.output_count++) = output; }

  Index add(const formula::Step& next, const std::string& text) {
    term += text + " :: ";
    tape.steps.at(tape.size) = next;
    return tape.size++;
  }

  static std::string name_of(Op op) {
    constexpr std::array kNames{"TInput",  "TConstant", "TAdd",      "TSubtract",
                                "TSlack",  "TNegate",   "TAbs",      "TMultiply",
                                "TDivide", "TRoot",     "TOneIfZero"};
    return std::string(kNames.at(static_cast<std::size_t>(op))) + ' ';
  }

  formula::Tape tape;
  std::string term;
};

void print_run(const Script& script, Odds odds) {
  this_run = {odds};
  std::vector<Node> inputs;
  for (Index i = 0; i < script.tape.input_count; ++i) inputs.emplace_back(Numbers{kInput, i});
  std::vector<Expanded<Node>> outputs(script.tape.output_count);
  expand(script.tape, inputs.data(), outputs.data());

  Numbers results;
  for (const auto& [pair, special] : outputs)
    results.insert(results.end(),
                   {pair.high.place, pair.low.place, pair.bound.place, special.place});
  std::cout << "Run (" << script.term << "nil) (";
  for (const Index output : script.tape.results()) std::cout << output << "%nat :: ";
  std::cout << "nil)\n(" << this_run.graph << "nil)\n(" << this_run.questions << "nil)\n"
            << text_of(results) << "\n\n";
}

// Each exact step, on one word and on more.
Script polynomials() {
  Script s;
  const Index x = s.input(), y = s.input(), z = s.input(), three = s.whole(-3);
  const Index product = s.step(Op::kMultiply, x, y), gap = s.step(Op::kSubtract, z, three);
  const Index sum = s.step(Op::kAdd, product, z), wider = s.step(Op::kMultiply, gap, product);
  for (const Index output : {x, three, product, gap, sum, wider}) s.show(output);
  s.show(s.step(Op::kNegate, sum));
  s.show(s.step(Op::kSlack, gap, sum));
  s.show(s.step(Op::kSlack, x, y));
  return s;
}

// A step on operands that are held in each way.
Script on_each_kind(Op op, bool has_two_operands) {
  Script s;
  const Index x = s.input(), y = s.input();
  const Index exact = s.step(Op::kAdd, x, y), with_sign = s.step(Op::kRoot, x);
  const std::array kinds{exact, with_sign, s.step(Op::kAdd, with_sign, y)};
  for (const Index a : kinds) {
    if (!has_two_operands) s.show(s.step(op, a));
    for (const Index b : kinds) {
      if (has_two_operands) s.show(s.step(op, a, b));
    }
  }
  return s;
}

Script sum_of(int count) {
  Script s;
  Index sum = s.input();
  for (int i = 1; i < count; ++i) sum = s.step(Op::kAdd, sum, s.whole(i));
  s.show(sum);
  return s;
}

// If every residual is kept, steps 0 to 3 have 1, 2, 4 and 8 words.
Script doublings(Index count) {
  Script s;
  s.show(s.input());
  for (Index i = 0; i < count; ++i) s.show(s.step(Op::kAdd, i, i));
  return s;
}

// It then uses this many words of the room before its last step, which is on one of the first.
Script filling(int used, Op last, Index operand) {
  Script s = doublings(3);
  s.step(Op::kAbs, 0);
  const int left = used - 19;
  for (int i = 0; i < left % 8; ++i) s.whole(0);
  for (int i = 0; i < left / 8; ++i) s.step(Op::kNegate, 3);
  s.show(s.step(last, operand, operand));
  return s;
}

void print_runs() {
  constexpr Odds kLongest{8, 0};
  for (const Odds odds : {kLongest, Odds{0, 0}, Odds{5, 2}, Odds{6, 3}})
    print_run(polynomials(), odds);
  for (const Op op : {Op::kAdd, Op::kSubtract, Op::kSlack, Op::kMultiply, Op::kDivide})
    print_run(on_each_kind(op, true), {0, 0});
  for (const Op op : {Op::kNegate, Op::kAbs, Op::kRoot, Op::kOneIfZero})
    print_run(on_each_kind(op, false), kLongest);
  print_run(sum_of(3), {8, 8});    // It runs out of sweeps.
  print_run(sum_of(9), kLongest);  // It runs out of words.
  // Each last step just fits, or just does not.
  for (const int used : {1004, 1005}) print_run(filling(used, Op::kAdd, 0), kLongest);
  print_run(filling(1012, Op::kMultiply, 1), kLongest);
  print_run(filling(893, Op::kMultiply, 3), kLongest);
}

}  // namespace
}  // namespace truevec::listing

int main() { truevec::listing::print_runs(); }
