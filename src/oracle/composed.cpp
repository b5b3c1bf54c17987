// The operations of spec/geometry.md that have cases, and those of spec/angles.md.
#include <optional>

#include <truevec/oracle/geometry.hpp>

#include "oracle/enclosure.hpp"
#include "oracle/to_reals.hpp"

namespace truevec::oracle {
namespace {

constexpr Quaternion<Real> kNoRotation{kNotANumber, kNotANumber, kNotANumber, kNotANumber};
constexpr int kFirstRotationPrecision = 192;

bool has_finite_components(const Vector& v) {
  return v.x.is_finite() && v.y.is_finite() && v.z.is_finite();
}

// The quaternion whose numbers, zero and NaN apart, are strictly between those of the two ends.
std::optional<Quaternion<Real>> strictly_between(const Quaternion<Real>& a,
                                                 const Quaternion<Real>& b) {
  if (have_same_bits(a.x, b.x) && have_same_bits(a.y, b.y) && have_same_bits(a.z, b.z) &&
      have_same_bits(a.w, b.w))
    return Quaternion<Real>{just_past(a.x), just_past(a.y), just_past(a.z), just_past(a.w)};
  return std::nullopt;
}

Real angle_about(const Vector& a, const Vector& b, const Vector& n) {
  const Number across = triple(n, a, b), squared = length_squared(n);
  const Number x = squared * dot(a, b) - dot(a, n) * dot(b, n);
  Real angle = arccos_over_root(x, x * x + squared * across * across);
  angle.negative = across < 0;
  return angle;
}

Real angle_of_rotation(const Vector4& d) {
  Real half = arccos_over_root(abs(d.w), length_squared(d));
  if (half.leading != 0) ++half.exponent;
  return half;
}

Quaternion<Real> rotation_about(const Vector& n, const Number& theta) {
  if (!has_finite_components(n) || !theta.is_finite()) return kNoRotation;
  const Number squared = length_squared(n);
  const auto with = [&](const Number& sine, const Number& cosine) {
    const Vec3<Real> u = over_roots(n * (theta.negative ? -sine : sine), squared);
    return Quaternion<Real>{u.x, u.y, u.z, to_real(cosine)};
  };
  if (theta.is_zero()) return with(0, 1);
  // Any other sine and cosine are transcendental, so the ends agree at last.
  const Number half(false, theta.magnitude, theta.exponent - 1);
  for (int precision = kFirstRotationPrecision;; precision *= 2) {
    const auto number = [precision](const Integer& units) {
      return Number(units < 0, boost::multiprecision::abs(units), -precision);
    };
    const auto [sine, cosine] = enclose_sine_and_cosine(half, precision);
    if (const auto q = strictly_between(with(number(sine.low), number(cosine.low)),
                                        with(number(sine.high), number(cosine.high))))
      return *q;
  }
}

Quaternion<Real> rotation_of_matrix(const Matrix& m) {
  if (!has_finite_components(m.x + m.y + m.z)) return kNoRotation;
  // Each is four times that product of the quaternion's components.
  const Number xy = m.x.y + m.y.x, yz = m.y.z + m.z.y, zx = m.z.x + m.x.z;
  const Number wx = m.y.z - m.z.y, wy = m.z.x - m.x.z, wz = m.x.y - m.y.x;
  const Number xx = 1 + m.x.x - m.y.y - m.z.z, yy = 1 - m.x.x + m.y.y - m.z.z,
               zz = 1 - m.x.x - m.y.y + m.z.z, ww = 1 + m.x.x + m.y.y + m.z.z;
  if (ww >= xx && ww >= yy && ww >= zz) return unit_vector(Vector4{{wx, wy, wz}, ww});
  if (xx >= yy && xx >= zz) return unit_vector(Vector4{{xx, xy, zx}, wx});
  if (yy >= zz) return unit_vector(Vector4{{xy, yy, yz}, wy});
  return unit_vector(Vector4{{zx, yz, zz}, wz});
}

Vector least_axis(const Vector& a) {
  if (abs(a.x) <= abs(a.y) && abs(a.x) <= abs(a.z)) return {1, 0, 0};
  return abs(a.y) <= abs(a.z) ? Vector(0, 1, 0) : Vector(0, 0, 1);
}

Quaternion<Real> shortest_rotation(const Vector& a, const Vector& b) {
  const Vector across = cross(a, b);
  const Number along = dot(a, b), squared = length_squared(a) * length_squared(b);
  if (!squared.is_finite() || squared.is_zero()) {
    const Vector4 q{across, squared + along};  // Such a square is its own root.
    return over_roots(q, length_squared(q));
  }
  if (along < 0 && length_squared(across).is_zero())
    return unit_vector(Vector4{cross(a, least_axis(a)), 0});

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
    const Quaternion<Real> end = with(squared + low * along);
    if (along.is_zero() || low * low == squared) return end;
    if (const auto q = strictly_between(end, with(squared + high * along))) return *q;
  }
}

Quaternion<Real> blend_of_rotations(const Vector4& q, const Vector4& r, const Number& t) {
  return unit_vector(q + ((dot(q, r) >= 0 ? r : -r) - q) * t);
}

// Each term takes its coordinate from one end of the box or the other, by the entry's sign bit.
Vec3<Real> extreme_image(const Matrix& m, const Vector& translation, const Vector& if_clear,
                         const Vector& if_set) {
  const auto term = [&](const Number& entry, const Number Vector::*axis) {
    const Number& end = (entry.negative ? if_set : if_clear).*axis;
    return entry.is_zero() && end.is_infinite() ? entry : entry * end;
  };
  const auto terms = [&](const Vector& column, const Number Vector::*axis) {
    return Vector(term(column.x, axis), term(column.y, axis), term(column.z, axis));
  };
  return to_reals(terms(m.x, &Vector::x) + terms(m.y, &Vector::y) + terms(m.z, &Vector::z) +
                  translation);
}

Box<Real> image_of_box(const Matrix& m, const Vector& translation, const Vector& min,
                       const Vector& max) {
  if (min.x <= max.x && min.y <= max.y && min.z <= max.z)
    return {extreme_image(m, translation, min, max), extreme_image(m, translation, max, min)};
  const Number endless = Number::infinity(false);
  return {to_reals(Vector(endless, endless, endless)),
          to_reals(-Vector(endless, endless, endless))};
}

}  // namespace

using Scalar = float;
#include "oracle/composed.inl"

namespace f64 {

using Scalar = double;
#include "oracle/composed.inl"  // NOLINT(readability-duplicate-include)

}  // namespace f64
}  // namespace truevec::oracle
