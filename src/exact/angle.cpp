// The last resort for the angle of a point: compares the angle with a midpoint at rising precision.
#include "exact/angle.hpp"

#include <numbers>

#include "exact/growing.hpp"
#include "exact/rounding.hpp"

namespace truevec::exact {
namespace {

// Whether q cos(x) > p, for q > 0. The partial sums S(n) of the cosine's series are above it for
// even n and below it for odd n, and (2n)! (q S(n) - p) needs no division. The loop ends because
// the cosine of a rational other than 0 is irrational.
template <class X>
bool cosine_exceeds(const X& x, const View& p, const View& q) {
  const auto x_squared = x * x;
  Growing term(q), excess(q);
  excess.add(p.negated());
  for (int n = 1;; ++n) {
    term.multiply(x_squared.view().negated());
    excess.multiply(Fixed<0, 64>(2.0 * n * (2.0 * n - 1)).view());
    excess.add(term.view());
    const bool from_below = n % 2 == 1;
    if (excess.view().negative != from_below) return from_below;
  }
}

// For 0 <= t <= 1, by Euler's series, each of whose terms is less than half the one before.
double guess_arctangent(double t) {
  const double ratio = t * t / (1 + t * t);
  double rest = 0;
  for (int n = 108; n > 0; n -= 2) rest = (1 + rest) * (ratio * n / (n + 1));
  return t + t * (rest * (1 - ratio) - ratio);
}

// It only starts the search.
double guess_angle(Rough y_squared, Rough x) {
  const Rough y{std::sqrt(y_squared.fraction), y_squared.exponent / 2};
  const double slope = size_of_ratio(y, x);
  const double acute =
      slope <= 1 ? guess_arctangent(slope) : std::numbers::pi / 2 - guess_arctangent(1 / slope);
  return x.fraction < 0 ? std::numbers::pi - acute : acute;
}

}  // namespace

// The doubled angle has a rational cosine, (x^2 - y^2) / (x^2 + y^2), which falls up to a right
// angle and rises after it. No midpoint lies between pi and the double nearest to it, nor between
// their halves.
template <class Float>
Float angle(const View& y_squared, const View& x) {
  Growing p(x);
  p.multiply(x);
  Growing q = p;
  p.add(y_squared.negated());
  q.add(y_squared);
  const bool obtuse = x.negative;
  const auto exceeds = [&](const auto& m) {
    if (std::is_gt(compare(m, Binary64(std::numbers::pi)))) return false;
    if (obtuse != std::is_gt(compare(m, Binary64(std::numbers::pi / 2)))) return obtuse;
    return cosine_exceeds(m + m, p.view(), q.view()) != obtuse;
  };
  return search_nearest<Float>(guess_angle(roughly(y_squared), roughly(x)), [&](const auto& m) {
    return exceeds(m) ? std::partial_ordering::greater : std::partial_ordering::less;
  });
}

template float angle(const View&, const View&);
template double angle(const View&, const View&);

}  // namespace truevec::exact
