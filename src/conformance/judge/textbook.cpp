#include "conformance/judge/textbook.hpp"

#include <algorithm>
#include <cmath>

#include "conformance/generate/inputs.hpp"
#include "conformance/judge/bounded.hpp"

namespace truevec::conformance::textbook {
namespace {

struct Vector {
  Vector(const Bounded& first, const Bounded& second, const Bounded& third)
      : x(first), y(second), z(third) {}
  explicit Vector(Vec3f v) : x(input(v.x)), y(input(v.y)), z(input(v.z)) {}

  Bounded x, y, z;
};

constexpr Bounded kOne{.value = 1};

Vector operator+(const Vector& a, const Vector& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
Vector operator-(const Vector& a, const Vector& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
Vector operator*(const Vector& v, const Bounded& s) { return {v.x * s, v.y * s, v.z * s}; }

template <class... Vectors>
Vector worst_in_each(const Vectors&... formulas) {
  return {worst_of({formulas.x...}), worst_of({formulas.y...}), worst_of({formulas.z...})};
}

// Directly, or through a reciprocal.
Bounded over(const Bounded& a, const Bounded& b) { return worst_of({a / b, a * (kOne / b)}); }
Vector over(const Vector& v, const Bounded& s) {
  return {over(v.x, s), over(v.y, s), over(v.z, s)};
}

// Exact, unless it overflows.
Bounded twice(const Bounded& a) { return {2 * a.value, 2 * a.error, (a + a).in_domain}; }

Bounded dot_of(const Vector& a, const Vector& b) {
  const Bounded x = a.x * b.x, y = a.y * b.y, z = a.z * b.z;
  return worst_of({(x + y) + z, (x + z) + y, (y + z) + x});
}

Vector cross_of(const Vector& a, const Vector& b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

Bounded squared(const Vector& v) { return dot_of(v, v); }
Bounded length_of(const Vector& v) { return sqrt(squared(v)); }
Vector unit(const Vector& v) { return over(v, length_of(v)); }

Vector reflection(const Vector& v, const Vector& n) {
  const Bounded along = dot_of(v, n);
  const Vector doubled{twice(n.x), twice(n.y), twice(n.z)};
  return worst_in_each(v - n * twice(along), v - doubled * along, v - n * dot_of(v, doubled),
                       (v - n * along) - n * along);
}

Bounded cosine(const Vector& a, const Vector& b) {
  const Bounded along = dot_of(a, b);
  return worst_of({over(along, length_of(a) * length_of(b)),
                   over(along, sqrt(squared(a) * squared(b))),
                   over(over(along, length_of(a)), length_of(b)), dot_of(unit(a), unit(b))});
}

Allowances allow(std::initializer_list<Bounded> results) {
  PerNumber<Allowance> allowances;
  for (const Bounded& result : results) {
    if (!result.in_domain) return std::nullopt;
    allowances.push_back({result.error, result.error});
  }
  return allowances;
}

Allowances allow(const Vector& v) { return allow({v.x, v.y, v.z}); }

// For "every slack is at least 0": either answer passes unless the errors leave no doubt.
Allowances allow_either_if_close(std::initializer_list<Bounded> slacks) {
  if (!allow(slacks)) return std::nullopt;
  const auto holds = [](const Bounded& slack) { return slack.value - slack.error >= 0; };
  const auto fails = [](const Bounded& slack) { return slack.value + slack.error < 0; };
  const bool certain = std::all_of(slacks.begin(), slacks.end(), holds) ||
                       std::any_of(slacks.begin(), slacks.end(), fails);
  return allow({{.error = certain ? 0.0 : 1.0}});
}

// A comparison does not round.
Bounded slack(const Bounded& larger, const Bounded& smaller) {
  return {larger.value - smaller.value, larger.error + smaller.error,
          larger.in_domain && smaller.in_domain};
}

}  // namespace

Allowances add(Vec3f a, Vec3f b) { return allow(Vector(a) + Vector(b)); }

Allowances subtract(Vec3f a, Vec3f b) { return allow(Vector(a) - Vector(b)); }

Allowances negate(Vec3f v) { return allow(Vector(v)); }

Allowances scale(Vec3f v, float s) { return allow(Vector(v) * input(s)); }

Allowances add_scaled(Vec3f a, Vec3f b, float s) { return allow(Vector(a) + Vector(b) * input(s)); }

Allowances lerp(Vec3f a, Vec3f b, float t) {
  const Vector from(a), to(b);
  const Bounded share = input(t);
  return allow(worst_in_each(from + (to - from) * share, from * (kOne - share) + to * share,
                             (from - from * share) + to * share));
}

Allowances dot(Vec3f a, Vec3f b) { return allow({dot_of(Vector(a), Vector(b))}); }

Allowances cross(Vec3f a, Vec3f b) { return allow(cross_of(Vector(a), Vector(b))); }

Allowances triple(Vec3f a, Vec3f b, Vec3f c) {
  const auto volume = [](Vec3f p, Vec3f q, Vec3f r) {
    return dot_of(Vector(p), cross_of(Vector(q), Vector(r)));
  };
  return allow({worst_of({volume(a, b, c), volume(b, c, a), volume(c, a, b)})});
}

Allowances length_squared(Vec3f v) { return allow({squared(Vector(v))}); }

Allowances length(Vec3f v) { return allow({length_of(Vector(v))}); }

Allowances distance_squared(Vec3f a, Vec3f b) { return allow({squared(Vector(a) - Vector(b))}); }

Allowances distance(Vec3f a, Vec3f b) { return allow({length_of(Vector(a) - Vector(b))}); }

Allowances normalize(Vec3f v) { return allow(unit(Vector(v))); }

Allowances reflect(Vec3f v, Vec3f n) { return allow(reflection(Vector(v), Vector(n))); }

Allowances reflect_scaled(Vec3f v, Vec3f n, float s) {
  return allow(reflection(Vector(v), Vector(n)) * input(s));
}

Allowances project(Vec3f v, Vec3f n) {
  const Vector axis(n), direction = unit(axis);
  const Bounded along = dot_of(Vector(v), axis);
  return allow(worst_in_each(axis * over(along, squared(axis)), over(axis * along, squared(axis)),
                             direction * dot_of(Vector(v), direction)));
}

Allowances projection_length(Vec3f v, Vec3f n) {
  const Vector axis(n);
  return allow(
      {worst_of({over(dot_of(Vector(v), axis), length_of(axis)), dot_of(Vector(v), unit(axis))})});
}

Allowances cos_angle(Vec3f a, Vec3f b) { return allow({cosine(Vector(a), Vector(b))}); }

Allowances angle(Vec3f a, Vec3f b) {
  const Bounded c = cosine(Vector(a), Vector(b));
  if (!c.in_domain) return std::nullopt;
  const Vec3d p{a.x, a.y, a.z}, q{b.x, b.y, b.z}, normal = plain_cross(p, q);
  const double exact = std::atan2(std::sqrt(plain_dot(normal, normal)), plain_dot(p, q));
  constexpr double kArccosError = 0x1p-23;  // One unit in the last place, at most.
  const double least = std::acos(std::min(c.value + c.error, 1.0)) * (1 - kArccosError);
  const double most = std::acos(std::max(c.value - c.error, -1.0)) * (1 + kArccosError);
  // An interval that is clamped at 0 must hold 0, although `exact` is off by a few units of 2^-53.
  return PerNumber<Allowance>{{.below = exact * (1 + 0x1p-48) - least, .above = most - exact}};
}

Allowances triangle_normal(Vec3f a, Vec3f b, Vec3f c) {
  const auto from_corner = [](Vec3f corner, Vec3f next, Vec3f last) {
    return unit(cross_of(Vector(next) - Vector(corner), Vector(last) - Vector(corner)));
  };
  return allow(worst_in_each(from_corner(a, b, c), from_corner(b, c, a), from_corner(c, a, b)));
}

Allowances is_valid(Vec3f /*v*/) { return allow({Bounded{}}); }

Allowances is_normalized(Vec3f v, float tolerance) {
  const Bounded size = length_of(Vector(v)), limit = input(tolerance);
  return allow_either_if_close({worst_of({slack(limit, size - kOne), slack(kOne + limit, size)}),
                                worst_of({slack(limit, kOne - size), slack(size, kOne - limit)})});
}

Allowances nearly_equal(Vec3f a, Vec3f b, float tolerance) {
  const Vector gap = Vector(a) - Vector(b);
  const Bounded limit = input(tolerance);
  return allow_either_if_close(
      {slack(limit, abs(gap.x)), slack(limit, abs(gap.y)), slack(limit, abs(gap.z))});
}

Allowances within_cone(Vec3f a, Vec3f b, float min_cosine) {
  return allow_either_if_close({slack(cosine(Vector(a), Vector(b)), input(min_cosine))});
}

}  // namespace truevec::conformance::textbook
