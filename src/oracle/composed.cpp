// The operations of spec/geometry.md that have cases, and those of spec/angles.md.
#include <limits>
#include <optional>

#include <truevec/oracle/geometry.hpp>
#include <truevec/oracle/overloads.hpp>

#include "oracle/arithmetic.hpp"
#include "oracle/enclosure.hpp"
#include "oracle/node.hpp"
#include "oracle/to_reals.hpp"

namespace truevec::oracle {
namespace {

constexpr int kFirstRotationPrecision = 192;

// The quaternion that recipe() gives, if that is known to be strictly between two ends, zero and
// NaN apart, and they have the same bits.
template <class Recipe>
std::optional<Quaternion<Real>> strictly_between(const Quaternion<Real>& a,
                                                 const Quaternion<Real>& b, const Recipe& recipe) {
  using Q = Quaternion<Real>;
  Q result;
  for (Real Q::*part : {&Q::x, &Q::y, &Q::z, &Q::w}) {
    const Digits end = (a.*part).digits();
    if (!have_same_bits(end, (b.*part).digits())) return std::nullopt;
    result.*part = deferred(just_past(end), [recipe, part] { return recipe().*part; });
  }
  return result;
}

Vec3<Real> reals_of(const Vector& v) { return {real_of(v.x), real_of(v.y), real_of(v.z)}; }

Real doubled(const Real& angle) {
  Digits digits = angle.digits();
  if (digits.leading != 0) ++digits.exponent;
  return deferred(digits, [angle] { return 2 * angle; });
}

// For finite numbers.
Quaternion<Real> turn_about(const Vector& n, const Number& theta) {
  const Number squared = length_squared(n);
  const auto with = [&](const Number& sine, const Number& cosine) {
    const Vec3<Real> u = over_roots(n * (theta.negative ? -sine : sine), squared);
    return Quaternion<Real>{u.x, u.y, u.z, to_real(cosine)};
  };
  if (theta.is_zero()) return with(0, 1);
  const auto recipe = [=] { return on_reals::from_axis_angle(reals_of(n), real_of(theta)); };
  // Any other sine and cosine are transcendental, so the ends agree at last.
  const Number half(false, theta.magnitude, theta.exponent - 1);
  for (int precision = kFirstRotationPrecision;; precision *= 2) {
    const auto number = [precision](const Integer& units) {
      return Number(units < 0, boost::multiprecision::abs(units), -precision);
    };
    const auto [sine, cosine] = enclose_sine_and_cosine(half, precision);
    if (const auto q = strictly_between(with(number(sine.low), number(cosine.low)),
                                        with(number(sine.high), number(cosine.high)), recipe))
      return *q;
  }
}

// (across, sqrt(squared) + along) at length 1, for finite numbers that do not make it zero.
Quaternion<Real> halfway_rotation(const Vector& across, const Number& along,
                                  const Number& squared) {
  const auto recipe = [=] {
    const auto [x, y, z] = reals_of(across);
    return on_reals::quaternion_normalize({x, y, z, sqrt(real_of(squared)) + real_of(along)});
  };
  // With L = |a| |b| and g = L^2 + L (a . b), the quaternion (a x b, g / L) has the squared length
  // 2 g.
  const auto with = [&](const Number& g) {
    const Vec3<Real> u = over_roots(across, 2 * g);
    return Quaternion<Real>{u.x, u.y, u.z, over_root(g, 2 * g * squared)};
  };
  // Unless g is rational, no component but zero is, so the ends agree at last.
  for (int precision = kFirstRotationPrecision;; precision *= 2) {
    // 2 g >= |a x b|^2, which is no less than L^2's last bit. So no end cancels to nothing.
    const int shift = precision + top_bit(squared) / 2 - squared.exponent;
    const Integer whole = whole_root(whole_quotient(squared, 1, 2 * shift).whole);
    const Number low(false, whole, -shift), high(false, whole + 1, -shift);
    Quaternion<Real> end = with(squared + low * along);
    if (along.is_zero() || low * low == squared) return end;
    if (const auto q = strictly_between(end, with(squared + high * along), recipe)) return *q;
  }
}

#include "oracle/composed_parts.inl"

}  // namespace

using Scalar = float;
#include "oracle/composed.inl"

namespace f64 {

using Scalar = double;
#include "oracle/composed.inl"  // NOLINT(readability-duplicate-include)

}  // namespace f64
}  // namespace truevec::oracle
