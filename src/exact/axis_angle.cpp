// The last resort for `from_axis_angle`: encloses a sine and a cosine at rising precision. A unit
// is 2^(32 lowest). The bounds hold up to 2^24 terms of a series, which is millions of digits.
#include "exact/axis_angle.hpp"

#include <numbers>

#include "exact/growing.hpp"
#include "exact/rounding.hpp"

namespace truevec::exact {
namespace {

constexpr Digit kOneDigit = 1;

// 2^(32 position)
View place_value(int position) { return {{.lowest = position, .count = 1}, &kOneDigit}; }

int digits_before_point(const View& x) { return x.lowest + x.count; }

// Adds factor atan(1 / x) to the sum. Each term, and the tail, loses less than 3 units.
void add_arctangent(Growing& sum, double factor, Digit x, int lowest) {
  Growing power(Binary64(factor * x).view()), term = power;
  for (Digit n = 1; !power.view().is_zero(); n += 2) {
    power.divide(x * x, lowest);
    term = power;
    term.divide(n, lowest);
    sum.add(n % 4 == 1 ? term.view() : term.view().negated());
  }
}

// Within 2^26 units, by Machin's formula.
Growing full_turn(int lowest) {
  Growing turn(View{});
  add_arctangent(turn, 32, 5, lowest);
  add_arctangent(turn, -8, 239, lowest);
  return turn;
}

// Takes whole turns from x until it is less than 4 in size, which loses less than 2 units. Each
// pass takes about 32 bits off, and no result depends on how well it guesses the turns.
void reduce(Growing& x, int lowest) {
  const auto is_small = [&] {
    const Binary64 most(4);
    return std::is_lt(compare(x.view().negative ? x.view().negated() : x.view(), most.view()));
  };
  if (is_small()) return;
  const Growing turn = full_turn(lowest - digits_before_point(x.view()) - 1);
  while (!is_small()) {
    const int shift = std::max(digits_before_point(x.view()) - 2, 0);
    const double turns =
        size_of_ratio(roughly(x.view()), {2 * std::numbers::pi, kDigitBits * shift});
    const auto whole = static_cast<double>(static_cast<std::int64_t>(2 * turns + 1) >> 1);
    Growing taken(Binary64(x.view().negative ? whole : -whole).view());
    taken.multiply(place_value(shift));
    taken.multiply(turn.view());
    x.add(taken.view());
  }
  x.divide(1, lowest);
}

struct SineAndCosine {
  Growing sine, cosine;
};

// Each is within 2^31 units: a term is off by less than e^4 units, and the first that comes out as
// zero bounds the tail.
SineAndCosine sine_and_cosine(Growing x, int lowest) {
  reduce(x, lowest);
  SineAndCosine sums{Growing(View{}), Growing(View{})};
  Growing term(place_value(0));
  for (Digit n = 0; !term.view().is_zero(); term.divide(++n, lowest)) {
    (n % 2 == 0 ? sums.cosine : sums.sine).add(n % 4 < 2 ? term.view() : term.view().negated());
    term.multiply(x.view());
  }
  return sums;
}

// The Float nearest to a b / sqrt(square).
template <class Float>
Float nearest_over_root(Growing a, const View& b, const View& square) {
  if (square.is_zero()) return kCanonicalNan<Float>;
  a.multiply(b);
  const Float sign = a.view().negative ? -1 : 1;
  if (a.view().is_zero()) return sign * 0;
  const Rough rough = roughly(square);
  const double guess =
      size_of_ratio(roughly(a.view()), {std::sqrt(rough.fraction), rough.exponent / 2});
  a.multiply(a.view());
  return sign * search_nearest<Float>(guess, [&](const auto& midpoint) {
           Growing scaled(square);
           scaled.multiply((midpoint * midpoint).view());
           return compare(a.view(), scaled.view());
         });
}

}  // namespace

// The loop ends because the sine and cosine of a rational other than 0 are transcendental, so no
// output is a midpoint, and only a zero in n makes a zero.
template <class Float>
std::array<Float, 4> from_axis_angle(const std::array<Float, 3>& n, Float theta) {
  const Binary64 x(n[0]), y(n[1]), z(n[2]);
  const auto square = x * x + y * y + z * z;
  const Growing half((Binary64(theta) * Fixed<-1, 0>(0.5)).view());
  for (int lowest = std::min(digits_before_point(half.view()), 0) - 4;; lowest *= 2) {
    const SineAndCosine middle = sine_and_cosine(half, lowest);
    const auto rounded_at = [&](const View& error) {
      SineAndCosine end = middle;
      end.sine.add(error);
      end.cosine.add(error);
      return std::array{nearest_over_root<Float>(end.sine, x.view(), square.view()),
                        nearest_over_root<Float>(end.sine, y.view(), square.view()),
                        nearest_over_root<Float>(end.sine, z.view(), square.view()),
                        nearest_over_root<Float>(end.cosine, place_value(0), place_value(0))};
    };
    const View radius = place_value(lowest + 1);
    const std::array one = rounded_at(radius), other = rounded_at(radius.negated());
    if (std::ranges::equal(one, other, {}, bits_of<Float>, bits_of<Float>)) return one;
  }
}

template std::array<float, 4> from_axis_angle(const std::array<float, 3>&, float);
template std::array<double, 4> from_axis_angle(const std::array<double, 3>&, double);

}  // namespace truevec::exact
