// Lists how ends and special values become results, for each count of outputs that a form has.
// Progress.v defines the words.
#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "base/bits.hpp"
#include "lists.hpp"
#include "stages/rules.hpp"

namespace truevec::listing {

// A number of a result.
struct Stored {
  Stored(int number = 0) : bits("(Bits (whole (" + std::to_string(number) + ")))") {}
  explicit Stored(const Symbol& wide) : bits(call("cast F", {wide})) {}

  static Stored with_bits(const Symbol& bits) {
    Stored stored;
    stored.bits = bits;
    return stored;
  }
  [[nodiscard]] Symbol value() const { return call("value_of", {bits}); }

  Symbol bits;
};

struct StoredBits {
  Symbol of;
};

StoredBits bits_of(const Stored& a) { return {a.bits}; }
bool operator==(const StoredBits& a, const StoredBits& b) {
  return decide(call("same_bits", {a.of, b.of}));
}
bool operator==(const Stored& a, const Stored& b) { return a.value() == b.value(); }
bool operator>=(const Stored& a, int b) { return a.value() >= Symbol(b); }
Stored operator+(const Stored& a, const Stored& b) {
  return Stored::with_bits(call("plus F", {a.bits, b.bits}));
}
Stored canonical(const Stored& a) { return Stored::with_bits(call("canonical", {a.bits})); }
bool is_finite(const Symbol& a) { return decide(call("is_finite_value", {a})); }
bool is_finite(const Stored& a) { return is_finite(a.value()); }

}  // namespace truevec::listing

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): a listing may as well end there.
template <>
inline const auto truevec::kCanonicalNan<truevec::listing::Stored> =
    listing::Stored::with_bits(listing::Symbol("(Bits NaN)"));

#define double listing::Symbol
#include "stages/progress.hpp"
#undef double

namespace truevec::listing {
namespace {

enum class Gives { kNumbers, kTruth, kSign };

template <Gives Kind, std::size_t Count>
struct AnyForm {
  using Float = Stored;
  template <class T>
  using PerOutput = std::array<T, Count>;

  static constexpr bool kIsSign = Kind == Gives::kSign, kIsPredicate = Kind != Gives::kNumbers;
  static constexpr formula::Tape kTape{.output_count = Count};
  using Results = std::array<Stored, kIsPredicate ? 1 : Count>;

  static std::string pattern() {
    return (kIsSign ? "Sign, " : kIsPredicate ? "Truth, " : "Numbers, ") + std::to_string(Count);
  }
};

Symbol element(std::size_t i, const std::string& list, const std::string& otherwise) {
  return Symbol("(nth " + std::to_string(i) + ' ' + list + ' ' + otherwise + ')');
}

template <class F>
auto any_ends() {
  return scalar::array_of<F::kTape.output_count>([](std::size_t i) {
    const Symbol ends = element(i, "all", "(NaN, NaN)");
    return scalar::Enclosure<Symbol>{call("fst", {ends}), call("snd", {ends})};
  });
}

template <class F>
scalar::Progress<F> any_progress() {
  scalar::Progress<F> progress{.in_doubt = 0};
  for (std::size_t i = 0; i < progress.outputs.size(); ++i) {
    const Symbol output = element(i, "p", "(AnyNaN, true)");
    progress.outputs[i] = Stored::with_bits(call("fst", {output}));
    if (decide(call("snd", {output}))) progress.in_doubt |= 1U << i;
  }
  return progress;
}

template <std::size_t Count>
Symbol listed(const std::array<Stored, Count>& results) {
  return list_of(Count, [&](std::size_t i) { return results[i].bits; });
}

template <class F>
Symbol listed(const scalar::Progress<F>& progress) {
  return list_of(progress.outputs.size(), [&](std::size_t i) {
    return infix(progress.outputs[i].bits, ",", truth((progress.in_doubt >> i & 1) != 0));
  });
}

// Only the path on which every test passes. It shows that each output goes to its own place.
std::string passing_path(auto function) {
  path = {std::vector(std::size_t{8} * formula::kMostOutputs, true), {}};
  const std::string result = function().text();
  std::string tests, failures;
  for (const Symbol& question : path.questions)
    tests += "(if " + question.text() + " then ", failures += "\n else None)";
  return tests + result + failures;
}

template <class F>
void print_case(auto function) {
  const auto listed_case = [&] { return call("Some", {function(F())}); };
  std::cout << " | " << F::pattern() << " => "
            << (F::kTape.output_count <= 2 ? explore(listed_case, {}) : passing_path(listed_case))
            << '\n';
}

void define_for_each_count(const std::string& name, const std::string& parameters, auto function) {
  using enum Gives;
  std::cout << "Definition " << name << " (F : form) (count : nat) " << parameters
            << " :=\n match gives F, count with\n";
  [&]<std::size_t... Count>(std::index_sequence<Count...>) {
    (print_case<AnyForm<kNumbers, Count>>(function), ...);
  }
  (std::index_sequence<1, 2, 3, 4, 9, 12, formula::kMostOutputs>());
  print_case<AnyForm<kTruth, 1>>(function);
  print_case<AnyForm<kTruth, 2>>(function);
  print_case<AnyForm<kTruth, 3>>(function);
  print_case<AnyForm<kSign, 1>>(function);
  std::cout << " | _, _ => None end.\n";
}

void list_progress() {
  define_for_each_count("shipped_if_certain", "(all : list ends)", []<class F>(F) {
    const auto results = scalar::results_if_certain<F>(any_ends<F>());
    return results ? call("Some", {listed(*results)}) : Symbol("None");
  });
  define_for_each_count("shipped_start", "",
                        []<class F>(F) { return listed(scalar::Progress<F>()); });
  define_for_each_count("shipped_learn", "(all : list ends) (p : progress)", []<class F>(F) {
    auto progress = any_progress<F>();
    const bool is_settled = progress.learn(any_ends<F>());
    return infix(listed(progress), ",", truth(is_settled));
  });
  define_for_each_count(
      "shipped_learn_specials", "(all : list value) (p : progress)", []<class F>(F) {
        auto progress = any_progress<F>();
        const bool is_settled = progress.learn_specials(scalar::array_of<F::kTape.output_count>(
            [](std::size_t i) { return element(i, "all", "NaN"); }));
        return infix(listed(progress), ",", truth(is_settled));
      });
  define_for_each_count("shipped_results", "(p : progress)",
                        []<class F>(F) { return listed(any_progress<F>().results()); });
}

}  // namespace
}  // namespace truevec::listing

int main() { truevec::listing::list_progress(); }
