// The last resort for `angle`: compares the angle with a midpoint at rising precision.
#include "exact/angle.hpp"

#include <numbers>
#include <vector>

#include "exact/rounding.hpp"

namespace truevec::exact {
namespace {

// An exact number on the heap, since no width is known to be enough here.
class Growing {
 public:
  explicit Growing(const View& value)
      : header_(value), digits_(value.digits, value.digits + value.count) {}

  void add(const View& other) { apply(exact::add, other, room_for_sum(view(), other)); }
  void multiply(const View& other) {
    apply(exact::multiply, other, room_for_product(view(), other));
  }

  [[nodiscard]] View view() const { return {header_, digits_.data()}; }

 private:
  template <class Operation>
  void apply(Operation operation, const View& other, std::size_t room) {
    if (spare_.size() < room) spare_.resize(2 * room);
    header_ = operation(view(), other, spare_);
    digits_.swap(spare_);
  }

  Header header_;
  std::vector<Digit> digits_, spare_;
};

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

// It only starts the search, so no result depends on the C library.
double guess_angle(Rough y_squared, Rough x) {
  const Rough y{std::sqrt(y_squared.fraction), y_squared.exponent / 2};
  const double acute = std::atan(size_of_ratio(y, x));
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
