// Stands in for the stages, so that the code which runs them can be listed. Each returns its own
// name, applied to the numbers that it was given. Runner.v defines the other words.
#pragma once

#include <algorithm>
#include <functional>
#include <optional>

#include "calls/ways.hpp"
#include "lists.hpp"
#include "stages/rules.hpp"
#include "stages/stage.hpp"

namespace truevec::listing {

// An input, an end, or the bits of a result. It has no arithmetic and no comparison.
struct AnyNumber {
  Symbol term;
  int input = -1;  // Which one it is, if it is one.
};

template <class Float>
struct Number : AnyNumber {
  Number() = default;
  explicit Number(const AnyNumber& number) : AnyNumber(number) {}

  template <class Wider>
  requires(sizeof(Wider) > sizeof(Float)) explicit Number(const Number<Wider>& end)
      : AnyNumber{call("cast F", {end.term})} {}
};
using Double = Number<double>;

template <class Numbers>
Symbol picked(const Numbers& numbers) {
  const Symbol picks = list_of(numbers.size(), [&](std::size_t i) {
    if (numbers[i].input < 0) refuse("a stage was given what is not an input");
    return Symbol(std::to_string(numbers[i].input));
  });
  return call("picked", {picks, Symbol("numbers")});
}

// All the inputs of a form, which must be in their order.
template <class Numbers>
Symbol all_inputs(const Numbers& numbers) {
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    if (numbers[i].input != static_cast<int>(i)) return picked(numbers);
  }
  return Symbol("numbers");
}

inline Symbol on(const std::string& stage, const Symbol& numbers) {
  return call("on " + stage, {numbers});
}

// The form that is being listed. A stage of any other proves nothing about it, so a path that runs
// one returns no result.
struct Subject {
  const formula::Tape* tape = nullptr;
  bool is_double = false, is_compact = false, is_spoiled = false;
};
inline Subject subject;

inline void require(bool holds) { subject.is_spoiled |= !holds; }

template <class F>
void require_subject() {
  require(&F::kTape == subject.tape && F::kIsDouble == subject.is_double &&
          F::kIsCompact == subject.is_compact);
}

// Lanes may also run the subject's form for one component.
template <class F>
void require_subject_in_lanes() {
  require_subject<std::conditional_t<F::kIsOneComponent, typename F::Whole, F>>();
}

template <class F>
std::string paths_of(auto function) {
  const auto path_of_subject = [&] {
    subject = {&F::kTape, F::kIsDouble, F::kIsCompact};
    const Symbol result = function();
    return subject.is_spoiled ? Symbol("(AnyNaN :: nil)") : result;
  };
  return explore(path_of_subject, {});
}

// A list of all the outputs, as one symbol.
struct Results {
  Symbol term;
};

template <class Float, std::size_t Count>
struct Inputs : std::array<Number<Float>, Count> {
  Inputs(const std::array<Number<Float>, Count>& numbers)
      : std::array<Number<Float>, Count>(numbers) {}
  [[nodiscard]] Symbol data() const { return all_inputs(*this); }
};

}  // namespace truevec::listing

template <auto Formula, class Real, truevec::formula::Axes Kept>
struct truevec::formula::Form<Formula, truevec::listing::Number<Real>, Kept>
    : Form<Formula, Real, Kept> {
  using Float = listing::Number<Real>;
  using OneComponent = Form<Formula, Float, Axes::kOnlyX>;
  using Whole = Form<Formula, Float>;
  using Inputs = listing::Inputs<Real, Form<Formula, Real, Kept>::kTape.input_count>;
  using Results = listing::Results;
  template <class T>
  using PerOutput = std::array<T, 1>;
  static constexpr bool kIsOneComponent = Kept == Axes::kOnlyX;
};

namespace truevec::unknown {

using listing::all_inputs, listing::call, listing::decide, listing::on, listing::Symbol;
using listing::require, listing::require_subject, listing::subject, scalar::Stage;

#include "base/unrolled.inl"

template <class Num>
struct Enclosure {
  Num one_end, other_end;
};
template <>
struct Enclosure<double> {
  Symbol all;
};
using AllEnds = std::array<Enclosure<double>, 1>;

struct Found {
  Symbol all;
};

template <class Num>
struct Expanded {
  Enclosure<Num> pair;
  Found special;
};

template <class F, class Number>
inline constexpr bool kIsNative = formula::is_one_instruction(F::kTape, /*fused=*/false);

template <class Numbers>
Numbers widened(const Numbers& numbers) {
  return numbers;
}

inline Symbol finite_or_zero(const auto& inputs) {
  return call("only_finite", {all_inputs(inputs)});
}
template <class F>
bool is_moderate(const Symbol& numbers) {
  require_subject<F>();
  const Symbol question = call("is_moderate F", {numbers});
  // It is asked several times on one path.
  const auto& asked = listing::path.questions;
  const auto before = std::ranges::find(asked, question.text(), &Symbol::text) - asked.begin();
  if (before < std::ssize(listing::path.answers) && before < std::ssize(asked))
    return listing::path.answers[static_cast<std::size_t>(before)];
  return decide(question);
}
template <class F>
bool is_moderate(const typename F::Inputs& inputs) {
  return is_moderate<F>(all_inputs(inputs));
}

template <class F>
Symbol stage_of(F /*form*/, const char* stage, const auto& inputs) {
  require_subject<F>();
  return on(stage, all_inputs(inputs));
}

AllEnds estimate(auto form, const auto& inputs) { return {stage_of(form, "estimate", inputs)}; }
AllEnds recheck(auto form, const auto& inputs) { return {stage_of(form, "recheck", inputs)}; }
AllEnds ends_in_pairs(auto form, const auto& inputs) { return {stage_of(form, "pairs", inputs)}; }
std::array<Found, 1> specials(auto form, const auto& inputs) {
  return {stage_of(form, "specials", inputs)};
}

template <class Num>
void expand(const formula::Tape&, const Num*, Expanded<Num>*);
inline void expand(const formula::Tape& tape, const Symbol& numbers, Expanded<double>* found) {
  require(&tape == subject.tape);
  *found = {{on("expansions", numbers)}, {on("expanded_specials", numbers)}};
}
template <class Float>
Enclosure<double> ends_for(const Enclosure<double>& pair) {
  require(subject.is_double ? std::is_same_v<Float, listing::Double>
                            : std::is_same_v<Float, listing::Number<float>>);
  return pair;
}

struct Instructions {
  Symbol all;
};
Instructions native(auto form, const auto& inputs) { return {stage_of(form, "native", inputs)}; }
listing::Results each_of(const Instructions& results, auto change) {
  const listing::AnyNumber each = change(listing::AnyNumber{Symbol("(computed_as v)")});
  return {call("map (fun v => " + each.term.text() + ")", {results.all})};
}
inline listing::AnyNumber canonical(const listing::AnyNumber& number) {
  return {call("canonical", {number.term})};
}

template <class F>
std::optional<listing::Results> results_if_certain(const AllEnds& ends) {
  require_subject<F>();
  const Symbol results = call("results_if_certain F", {ends[0].all});
  if (!decide(call("is_some", {results}))) return std::nullopt;
  return listing::Results{call("the nil", {results})};
}

inline std::optional<bool> sign_if_certain(const Enclosure<listing::Double>& ends) {
  const Symbol sign = call("sign_if_certain", {infix(ends.one_end.term, ",", ends.other_end.term)});
  if (!decide(call("is_some", {sign}))) return std::nullopt;
  return decide(call("the false", {sign}));
}

inline bool ends_agree(const listing::AnyNumber& a, const listing::AnyNumber& b) {
  return decide(call("ends_agree", {a.term, b.term}));
}

template <class F>
struct Progress {
  bool learn(const AllEnds& ends) { return learned("learn F", ends[0].all); }
  bool learn_specials(const std::array<Found, 1>& found) {
    return learned("learn_specials F", found[0].all);
  }
  [[nodiscard]] listing::Results results() const { return {call("results_of F", {outputs[0]})}; }

  std::array<Symbol, 1> outputs{Symbol("(start F)")};
  struct InDoubt {
  } in_doubt;

 private:
  bool learned(const std::string& word, const Symbol& found) {
    require_subject<F>();
    outputs[0] = call(word, {found, outputs[0]});
    return decide(call("is_settled", {outputs[0]}));
  }
};

template <class InDoubt>
requires std::is_empty_v<InDoubt>
void settle(const formula::Tape& tape, const Symbol& numbers, Symbol* progress, InDoubt) {
  require(&tape == subject.tape);
  *progress = call("settle", {on("exact_path", numbers), *progress});
}

template <class Float>
std::array<listing::Number<Float>, 3> numbers_of(const Vec3<listing::Number<Float>>& v) {
  return {v.x, v.y, v.z};
}
template <class Float>
std::array<listing::Number<Float>, 1> numbers_of(const listing::Number<Float>& number) {
  return {number};
}

template <class F>
formula::ResultOf<F> shaped(const listing::Results& results) {
  require_subject<F>();
  const auto component = [&](const char* index) {
    return typename F::Float({call(std::string("component ") + index, {results.term})});
  };
  if constexpr (F::kIsPredicate) {
    return decide(call("is_yes", {results.term}));
  } else if constexpr (F::kResultCount == 3) {
    return {component("0"), component("1"), component("2")};
  } else {
    return component("0");
  }
}

// short_cuts.cpp lists the code that calls it.
std::optional<bool> are_gaps_within(const auto&... arguments);

}  // namespace truevec::unknown
