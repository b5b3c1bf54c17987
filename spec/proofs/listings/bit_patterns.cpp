// Lists the small functions that read bits, for which the other listings have stand-ins.
// BitPatterns.v and CallBits.v define the words.
#include <algorithm>
#include <bit>
#include <limits>
#include <optional>

#include "any_mode.hpp"
#include "lists.hpp"

// So that `canonical` takes a Pattern.
#define floating_point copyable
#include "base/bits.hpp"
#undef floating_point

#include "formula/leaves.hpp"
#include "stages/scalar.hpp"
#include "stages/shaped.hpp"

namespace truevec::listing {

// It has its format's size, and holds an infinity, a NaN or else the index of a pattern.
template <class Float>
struct Pattern {
  Float index;
};

template <std::size_t Bytes>
struct Word : Whole {
  using Whole::Whole;
  explicit Word(const Whole& number) : Whole(number) {}

  friend Word operator<<(const Word& a, const Whole& count) {
    return Word(apply("shifted_left " + std::to_string(8 * Bytes), a, count));
  }
  friend Word operator>>(const Word& a, const Whole& count) {
    return Word(apply("shifted_right", a, count));
  }
  friend Word operator|(const Word& a, const Word& b) { return Word(apply("Z.lor", a, b)); }
  friend Word operator+(const Word& a, const Word& b) { return wrapped(apply("Z.add", a, b)); }
  friend Word operator-(const Word& a, const Word& b) { return wrapped(apply("Z.sub", a, b)); }

 private:
  static Word wrapped(const Whole& number) { return Word(apply("wrapped", 8 * Bytes, number)); }
};

template <class Float>
using WordOf = Word<sizeof(BitsOf<Float>)>;

Symbol known_bits(std::floating_point auto number) {
  return Symbol(std::to_string(truevec::bits_of(number)) + "%Z");
}

template <class Float>
WordOf<Float> bits_of(Pattern<Float> number) {
  if (!std::isfinite(number.index)) return WordOf<Float>(known_bits(number.index));
  return WordOf<Float>(call(sizeof(Float) == 4 ? "bits_of Binary32" : "bits_of Binary64",
                            {Symbol("p" + std::to_string(static_cast<int>(number.index)))}));
}

inline Whole operator<<(int a, const Whole& count) { return apply("Z.shiftl", a, count); }
inline Whole operator-(const Whole& a) { return Whole(call("Z.opp", {a.term})); }
inline Truth operator||(const Truth& a, const Truth& b) {
  return {call("orb", {a.question, b.question})};
}

struct AnyLimit {
  operator Whole() const { return Whole(Symbol("limit")); }
};

struct PowerOfTwo {
  Whole exponent;
};

inline WordOf<double> bits_of(const PowerOfTwo& power) {
  return WordOf<double>(call("bits_of Binary64", {call("power_of_two", {power.exponent.term})}));
}

// A double of a stage.
struct Value {
  explicit Value(const Symbol& its_term) : term(its_term) {}
  explicit Value(double constant) : term(call("decoded Binary64", {known_bits(constant)})) {}

  Symbol term;
};

inline Value abs(const Value& a) { return Value(call("v_abs", {a.term})); }
inline Value select_less(const Value& a, const Value& b, const Value& x, const Value& y) {
  return Value(call("v_select_less", {a.term, b.term, x.term, y.term}));
}

}  // namespace truevec::listing

template <class Float>
// NOLINTNEXTLINE(bugprone-std-namespace-modification): the standard allows this one.
struct std::numeric_limits<truevec::listing::Pattern<Float>> : std::numeric_limits<Float> {
  static truevec::listing::Pattern<Float> infinity() { return {numeric_limits<Float>::infinity()}; }
};

// This is what `std` and these names mean to the headers below.
namespace truevec::exact::std {

using ::std::array, ::std::numeric_limits, ::std::optional, ::std::size_t, listing::Whole;

inline Whole min(const Whole& a, const Whole& b) { return apply("Z.min", a, b); }

template <size_t Bytes>
Whole countr_zero(const listing::Word<Bytes>& word) {
  return Whole(listing::call("trailing_zeros " + ::std::to_string(8 * Bytes), {word.term}));
}

}  // namespace truevec::exact::std

namespace truevec::on_bits {

template <class F>
inline constexpr listing::AnyLimit kLimitOf;

// `main` checks the shipped one.
inline listing::PowerOfTwo power_of_two(const listing::Whole& exponent) { return {exponent}; }

namespace std {

using ::std::array, ::std::size_t;
using uint64_t = listing::WordOf<double>;

namespace ranges {
listing::Truth all_of(const listing::Symbol& patterns, auto test) {
  const listing::Truth each = test(listing::Pattern<double>{0});
  return {listing::call("forallb (fun p0 => " + each.question.text() + ")", {patterns})};
}
}  // namespace ranges

}  // namespace std
}  // namespace truevec::on_bits

#define constexpr __attribute__((unused)) static
#define int listing::Whole
#define double listing::Pattern<double>
#define BitsOf listing::WordOf
#include "exact/whole_sign.hpp"
#undef constexpr
#define constexpr static const  // Its lambda reads constants that it does not capture.
#define scalar on_bits
#include "stages/inputs.hpp"
#undef scalar
#undef constexpr
#undef int
#undef double
#undef BitsOf

namespace truevec::listing {
namespace {

Symbol listed(Sign sign) { return Whole(static_cast<int>(sign)).term; }

template <class Float>
void list_format(const std::string& suffix) {
  const Pattern<Float> first{0}, second{1}, third{2};
  define("has_sign" + suffix + " p0", [&] { return truth(truevec::has_sign(first)); });
  define("is_finite" + suffix + " p0", [&] { return truth(truevec::is_finite(first)); });
  define("is_nan" + suffix + " p0", [&] { return truth(truevec::is_nan(first)); });
  define("canonical" + suffix + " p0", [&] { return bits_of(truevec::canonical(first)).term; });
  define("canonical_nan" + suffix, [] { return known_bits(kCanonicalNan<Float>); });
  define("as_sign" + suffix, [] {
    const std::array<Float, 4> numbers{-1, 0, 1, kCanonicalNan<Float>};
    return list_of(numbers.size(), [&](std::size_t i) {
      return infix(known_bits(numbers[i]), ",", listed(scalar::as_sign(numbers[i])));
    });
  });
  define("grid_of" + suffix + " p0 p1 p2", [&] {
    return exact::grid_of(std::array{first, second, third}).term;
  });
}

void list_limits() {
  define("no_limit", [] { return Whole(formula::kNoLimit).term; });
  define("is_moderate_f64 limit patterns",
         [] { return truth(on_bits::is_moderate<void>(Symbol("patterns"))); });
  define("finite_or_zero_f64 a b c", [] {
    const std::array numbers{Value(Symbol("a")), Value(Symbol("b")), Value(Symbol("c"))};
    const auto finite = scalar::finite_or_zero(numbers);
    return list_of(finite.size(), [&](std::size_t i) { return finite[i].term; });
  });
}

}  // namespace
}  // namespace truevec::listing

int main() {
  using namespace truevec;
  using namespace truevec::listing;
  list_format<float>("_f32");
  list_format<double>("_f64");
  list_limits();
  define("signs", [] {
    const std::array signs{Sign::negative, Sign::zero, Sign::positive, Sign::undefined};
    return list_of(signs.size(), [&](std::size_t i) { return listed(signs[i]); });
  });
  define("exponent_above_f64 p0", [] { return exact::exponent_above({0}).term; });
  bool are_exact = true;
  for (int k = -1022; k <= 1023; ++k) are_exact = are_exact && power_of_two(k) == std::ldexp(1, k);
  define("powers_are_exact", [&] { return truth(are_exact); });
}
