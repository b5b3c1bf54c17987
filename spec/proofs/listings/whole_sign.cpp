// Lists whole_sign.cpp for each sign of a polynomial and every length of its inputs: first how it
// connects its four loops, and then each loop at every size that this showed. WholeDigits.v and
// WholeSign.v define the words.
#include "exact/whole_sign.hpp"

#include <functional>
#include <map>
#include <set>
#include <span>

#include "any_mode.hpp"
#include "formula/form.hpp"

namespace truevec::listing {
namespace {

// Gives a name to a term that is used more than once.
Symbol shared(const Symbol& term) {
  static std::map<std::string, std::string> names;
  const auto [entry, is_new] = names.emplace(term.text(), "t" + std::to_string(names.size()));
  if (is_new) std::cout << "Definition " << entry->second << " := " << entry->first << ".\n";
  return Symbol(entry->second);
}

// An int64_t.
struct Digit {
  Digit(int number = 0) : term(Whole(number).term) {}
  explicit Digit(const Symbol& its_term) : term(its_term) {}
  explicit Digit(const Real& number) : term(shared(call("fit", {call("truncated", {number})}))) {}
  explicit operator Real() const { return Real(call("as_double", {term})); }

  Symbol term;
};

Digit fitted(const std::string& function, const Digit& a, const Digit& b) {
  return Digit(call("fit", {call(function, {a.term, b.term})}));
}

Digit operator+(const Digit& a, const Digit& b) { return fitted("Z.add", a, b); }
Digit operator*(const Digit& a, const Digit& b) { return fitted("Z.mul", a, b); }
void operator+=(Digit& a, const Digit& b) { a = a + b; }
Digit operator&(const Digit& a, const Digit& b) {
  return Digit(call("Z.land", {shared(a.term), b.term}));
}
void operator>>=(Digit& a, const Digit& b) {
  a = Digit(call("Z.shiftr", {shared(a.term), b.term}));
}
Truth operator<(const Digit& a, const Digit& b) { return Whole(a.term) < Whole(b.term); }
Truth operator!=(const Digit& a, const Digit& b) { return Whole(a.term) != Whole(b.term); }

using Digits = std::span<Digit>;

Symbol digit_of(const Symbol& list, std::size_t index, std::size_t size) {
  const Symbol zero = Digit().term;
  return index + 1 == size ? call("last", {list, zero})
                           : call("nth " + std::to_string(index), {list, zero});
}

std::map<const Digit*, Symbol> list_at;

// What a loop has written there, if these are just its digits and none is overwritten.
Symbol read(Digits digits) {
  if (digits.empty()) return Symbol("nil");
  const Symbol list = list_at[digits.data()];
  for (std::size_t i = 0; i < digits.size(); ++i) {
    if (digits[i].term.text() != digit_of(list, i, digits.size()).text()) return Symbol("nil");
  }
  return list;
}

// The operands are read last, in case they overlap the result.
void write(Digits digits, const std::function<Symbol()>& result) {
  std::ranges::fill(digits, Digit());
  const Symbol list = list_at[digits.data()] = shared(result());
  for (std::size_t i = 0; i < digits.size(); ++i)
    digits[i] = Digit(digit_of(list, i, digits.size()));
}

// The sizes of a loop's result and operands.
using Sizes = std::array<std::size_t, 3>;
std::map<std::string, std::set<Sizes>> calls_of;

// A macro below gives each loop one more argument, `Stub()`. In the loop's definition that declares
// a pointer to a function, and in a call it is an object, which picks one of these.
struct Stub {};

void split_into(Digits digits, const Real& number, Stub /*stub*/) {
  calls_of["split_into"].insert({digits.size(), 0, 0});
  write(digits, [&] { return call("split_into fit " + std::to_string(digits.size()), {number}); });
}

void multiply_into(Digits product, Digits a, Digits b, Stub /*stub*/) {
  calls_of["multiply_into"].insert({product.size(), a.size(), b.size()});
  write(product, [&] { return call("multiply_into fit", {read(a), read(b)}); });
}

void add_into(Digits sum, Digits a, Digits b, const Digit& sign, Stub /*stub*/) {
  calls_of["add_into"].insert({sum.size(), a.size(), b.size()});
  write(sum, [&] { return call("add_into fit", {read(a), read(b), sign.term}); });
}

void carry_through(Digits digits, Stub /*stub*/) {
  calls_of["carry_through"].insert({digits.size(), 0, 0});
  const Symbol before = read(digits);
  write(digits, [&] { return call("carry_through fit", {before}); });
}

}  // namespace

Real power_of_two(const Whole& exponent) {
  return Real(shared(call("power_of_two", {exponent.term})));
}

// A question is asked only once on a path. Any other length is too long for the room.
Whole::operator std::size_t() const {
  for (std::size_t size = 1; size <= exact::kMostDigitsOfInput; ++size) {
    const Symbol question = (*this == Whole(size)).question;
    const auto asked = static_cast<std::size_t>(
        std::ranges::find(path.questions, question.text(), &Symbol::text) - path.questions.begin());
    if (asked == path.questions.size() ? decide(question)
                                       : asked < path.answers.size() && path.answers[asked])
      return size;
  }
  return 1U << 20;
}

}  // namespace truevec::listing

// This is what `std` means to the file below.
namespace truevec::exact::std {

using ::std::array, ::std::nullopt, ::std::optional, ::std::size_t, ::std::span, listing::Whole;
using int64_t = listing::Digit;

inline Whole max(const Whole& a, const Whole& b) {
  return Whole(listing::shared(apply("Z.max", a, b).term));
}

namespace ranges {

listing::Truth any_of(listing::Digits digits, auto test) {
  const listing::Truth holds = test(listing::Digit(listing::Symbol("digit")));
  return {listing::call("existsb (fun digit => " + holds.question.text() + ")",
                        {listing::read(digits)})};
}

}  // namespace ranges
}  // namespace truevec::exact::std

#define int listing::Whole
#define double listing::Real
// NOLINTBEGIN(readability-identifier-naming)
#define split_into(...) split_into(__VA_ARGS__, listing::Stub())
#define multiply_into(...) multiply_into(__VA_ARGS__, listing::Stub())
#define add_into(...) add_into(__VA_ARGS__, listing::Stub())
#define carry_through(...) carry_through(__VA_ARGS__, listing::Stub())
// NOLINTEND(readability-identifier-naming)
#include "exact/whole_sign.cpp"
#undef int
#undef double
#undef split_into
#undef multiply_into
#undef add_into
#undef carry_through

namespace truevec::listing {
namespace {

template <auto Formula>
void list_connections(const std::string& name) {
  const formula::Tape& tape = formula::Form<Formula, double>::kTape;
  std::vector<Real> inputs;
  for (std::size_t i = 0; i < tape.input_count; ++i)
    inputs.emplace_back(call("input", {Symbol(std::to_string(i))}));
  const std::string paths = explore(
      [&] {
        const auto sign = exact::whole_sign(tape, inputs.data(), Whole(Symbol("grid")));
        return sign ? call("Some", {sign->term}) : Symbol("None");
      },
      {});
  std::cout << "Definition listed_" << name << " :=\n " << paths << ".\n";
}

std::vector<Digit> unknowns(const std::string& name, std::size_t count) {
  std::vector<Digit> digits;
  for (std::size_t i = 0; i < count; ++i)
    digits.emplace_back(call(name, {Symbol(std::to_string(i))}));
  return digits;
}

Symbol list_of(const std::vector<Digit>& digits) {
  std::string text = "(";
  for (const Digit& digit : digits) text += digit.term.text() + " :: ";
  return Symbol(text + "nil)");
}

// The model's term, paired with the digits that the shipped loop writes.
Symbol run_loop(const std::string& loop, const Sizes& sizes) {
  std::vector<Digit> result = unknowns("c", sizes[0]), a = unknowns("a", sizes[1]),
                     b = unknowns("b", sizes[2]);
  const std::string applied = loop + " fit";
  Symbol model;
  if (loop == "split_into") {
    model = call(applied, {Symbol(std::to_string(sizes[0])), Symbol("number")});
    exact::split_into(result, Real(Symbol("number")), nullptr);
  } else if (loop == "multiply_into") {
    model = call(applied, {list_of(a), list_of(b)});
    exact::multiply_into(result, a, b, nullptr);
  } else if (loop == "add_into") {
    model = call(applied, {list_of(a), list_of(b), Symbol("sign")});
    exact::add_into(result, a, b, Digit(Symbol("sign")), nullptr);
  } else {
    model = call(applied, {list_of(result)});
    exact::carry_through(result, nullptr);
  }
  return shared(infix(model, ",", list_of(result)));
}

}  // namespace
}  // namespace truevec::listing

int main() {
  using namespace truevec;
  using namespace truevec::listing;
  mode = kDefaultMode;
  list_connections<formula::orientation>("orientation");
  list_connections<formula::in_sphere>("in_sphere");
  std::string loops;
  for (const auto& [loop, all_sizes] : calls_of) {
    for (const Sizes& sizes : all_sizes) loops += run_loop(loop, sizes).text() + " :: ";
  }
  std::cout << "Definition listed_loops := " << loops << "nil.\n";
}
