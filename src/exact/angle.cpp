// The last resort for `angle`: compares the angle with a midpoint at rising precision.
#include <numbers>
#include <vector>

#include "exact/operations.hpp"
#include "exact/rounding.hpp"
#include "kernels/scalar.hpp"

namespace truevec::exact {
namespace {

namespace formula = scalar::formula;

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

// Whether the angle is more than m, for m in (0, pi). The doubled angle has a rational cosine,
// 2 (a . b)^2 / (|a|^2 |b|^2) - 1, which falls up to a right angle and rises after it.
bool angle_exceeds(Vec3f a, Vec3f b, const Midpoint& m) {
  const auto along = formula::dot(lift(a), lift(b));
  const bool obtuse = along.view().negative;
  if (obtuse != (m.approximate() > std::numbers::pi / 2)) return obtuse;
  const auto q = formula::length_squared(lift(a)) * formula::length_squared(lift(b));
  const auto p = along * (along + along) - q;
  return cosine_exceeds(m + m, p.view(), q.view()) != obtuse;
}

}  // namespace

float angle(Vec3f a, Vec3f b) {
  // The float above pi is the nearer one, so even the highest midpoint is less than pi.
  const double approximation = scalar::Angle::approximate(scalar::widen(a), scalar::widen(b));
  return round_by_comparing<InIntegers>(approximation, [&](const Midpoint& m) {
    return angle_exceeds(a, b, m) ? std::partial_ordering::greater : std::partial_ordering::less;
  });
}

}  // namespace truevec::exact
