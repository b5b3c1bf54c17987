// Lists the functions that only read bits: has_sign, is_finite, exponent_above and grid_of.
#include <algorithm>
#include <optional>

#include "any_mode.hpp"
#include "base/bits.hpp"
#include "formula/leaves.hpp"

namespace truevec::listing {

// It has its format's size, and holds an infinity or else the index of a pattern.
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
};

template <class Float>
using WordOf = Word<sizeof(BitsOf<Float>)>;

template <class Float>
WordOf<Float> bits_of(Pattern<Float> number) {
  if (std::isinf(number.index)) return truevec::bits_of(number.index);
  return WordOf<Float>(call(sizeof(Float) == 4 ? "bits_of Binary32" : "bits_of Binary64",
                            {Symbol("p" + std::to_string(static_cast<int>(number.index)))}));
}

inline Whole operator<<(int a, const Whole& count) { return apply("Z.shiftl", a, count); }

}  // namespace truevec::listing

template <class Float>
struct std::numeric_limits<truevec::listing::Pattern<Float>> : std::numeric_limits<Float> {
  static truevec::listing::Pattern<Float> infinity() { return {numeric_limits<Float>::infinity()}; }
};

// This is what `std` means to the header below.
namespace truevec::exact::std {

using ::std::array, ::std::numeric_limits, ::std::optional, ::std::size_t, listing::Whole;

inline Whole min(const Whole& a, const Whole& b) { return apply("Z.min", a, b); }

template <size_t Bytes>
Whole countr_zero(const listing::Word<Bytes>& word) {
  return Whole(listing::call("trailing_zeros " + ::std::to_string(8 * Bytes), {word.term}));
}

}  // namespace truevec::exact::std

#define constexpr
#define int listing::Whole
#define double listing::Pattern<double>
#define BitsOf listing::WordOf
#include "exact/whole_sign.hpp"
#undef constexpr
#undef int
#undef double
#undef BitsOf

namespace truevec::listing {
namespace {

template <class Float>
void list_format(const std::string& suffix) {
  const Pattern<Float> first{0}, second{1}, third{2};
  define("has_sign" + suffix + " p0", [&] { return truth(truevec::has_sign(first)); });
  define("is_finite" + suffix + " p0", [&] { return truth(truevec::is_finite(first)); });
  define("grid_of" + suffix + " p0 p1 p2", [&] {
    return exact::grid_of(std::array{first, second, third}).term;
  });
}

}  // namespace
}  // namespace truevec::listing

int main() {
  using namespace truevec;
  using namespace truevec::listing;
  list_format<float>("_f32");
  list_format<double>("_f64");
  define("exponent_above_f64 p0", [] { return exact::exponent_above({0}).term; });
  bool are_exact = true;
  for (int k = -1022; k <= 1023; ++k) are_exact = are_exact && power_of_two(k) == std::ldexp(1, k);
  define("powers_are_exact", [&] { return truth(are_exact); });
}
