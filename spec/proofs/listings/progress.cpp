// Lists how ends and special values become results, for each kind of form with a few outputs.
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

template <class... Forms>
void define_for(const std::string& name, const std::string& parameters, auto function) {
  std::cout << "Definition " << name << " (F : form) (count : nat) " << parameters
            << " :=\n match gives F, count with\n";
  ((std::cout << " | " << Forms::pattern() << " => Some "
              << explore([&] { return function(Forms()); }, {}) << '\n'),
   ...);
  std::cout << " | _, _ => None end.\n";
}

template <class... More>
void define_up_to_two(const std::string& name, const std::string& parameters, auto function) {
  using enum Gives;
  define_for<AnyForm<kNumbers, 1>, AnyForm<kNumbers, 2>, AnyForm<kTruth, 1>, AnyForm<kTruth, 2>,
             AnyForm<kSign, 1>, More...>(name, parameters, function);
}

void list_progress() {
  using Vector = AnyForm<Gives::kNumbers, 3>;
  using Largest = AnyForm<Gives::kNumbers, formula::kMostOutputs>;
  define_up_to_two<Vector>("shipped_if_certain", "(all : list ends)", []<class F>(F) {
    const auto results = scalar::results_if_certain<F>(any_ends<F>());
    return results ? call("Some", {listed(*results)}) : Symbol("None");
  });
  define_up_to_two<Vector, Largest>("shipped_start", "",
                                    []<class F>(F) { return listed(scalar::Progress<F>()); });
  define_up_to_two("shipped_learn", "(all : list ends) (p : progress)", []<class F>(F) {
    auto progress = any_progress<F>();
    const bool is_settled = progress.learn(any_ends<F>());
    return infix(listed(progress), ",", truth(is_settled));
  });
  define_up_to_two("shipped_learn_specials", "(all : list value) (p : progress)", []<class F>(F) {
    auto progress = any_progress<F>();
    const bool is_settled = progress.learn_specials(scalar::array_of<F::kTape.output_count>(
        [](std::size_t i) { return element(i, "all", "NaN"); }));
    return infix(listed(progress), ",", truth(is_settled));
  });
  define_up_to_two<Vector>("shipped_results", "(p : progress)",
                           []<class F>(F) { return listed(any_progress<F>().results()); });
}

}  // namespace
}  // namespace truevec::listing

int main() { truevec::listing::list_progress(); }
