// The operations of spec/operations.md. Each file uses those above it.
#include "conformance/bounds/steps.inl"

#include "conformance/bounds/analyse.inl"
#include "conformance/bounds/arc.inl"
#include "conformance/bounds/sums_of_terms.inl"

inline Vector reflection(const Vector& v, const Vector& n) {
  const Scalar along = dot_of(v, n);
  const Vector doubled = twice(n);
  return worst_of(v - n * twice(along), v - doubled * along, v - n * dot_of(v, doubled),
                  (v - n * along) - n * along);
}

// A comparison does not round.
inline Scalar slack(const Scalar& larger, const Scalar& smaller) {
  return {larger.value - smaller.value, larger.error + smaller.error,
          larger.in_domain && smaller.in_domain};
}

// For "every slack is at least 0": either answer passes unless the errors leave no doubt.
inline Allowances allow_either_if_close(std::initializer_list<Scalar> slacks) {
  if (!std::ranges::all_of(slacks, &Scalar::in_domain)) return std::nullopt;
  const auto holds = [](const Scalar& each) { return each.value - each.error >= 0; };
  const auto fails = [](const Scalar& each) { return each.value + each.error < 0; };
  Number least = certainty_of(*slacks.begin());
  for (const Scalar& each : slacks) least = min(least, certainty_of(each));
  return allow_discrete(std::ranges::all_of(slacks, holds) || std::ranges::any_of(slacks, fails),
                        abs(least));
}

inline Allowances add(Vector a, Vector b) { return allow(a + b); }
inline Allowances subtract(Vector a, Vector b) { return allow(a - b); }
inline Allowances negate(Vector v) { return allow(v); }
inline Allowances scale(Vector v, Scalar s) { return allow(v * s); }
inline Allowances add_scaled(Vector a, Vector b, Scalar s) { return allow(a + b * s); }
inline Allowances lerp(Vector a, Vector b, Scalar t) { return allow(blend_of(a, b, t)); }

inline Allowances dot(Vector a, Vector b) { return allow(dot_of(a, b)); }
inline Allowances cross(Vector a, Vector b) { return allow(cross_of(a, b)); }

inline Allowances triple(Vector a, Vector b, Vector c) {
  const Scalar by_vectors =
      worst_of(dot_of(a, cross_of(b, c)), dot_of(b, cross_of(c, a)), dot_of(c, cross_of(a, b)));
  return allow(kSuite == 1 ? by_vectors : worst_of(by_vectors, determinant_of(a, b, c)));
}

inline Allowances length_squared(Vector v) { return allow(squared(v)); }
inline Allowances length(Vector v) { return allow(length_of(v)); }
inline Allowances distance_squared(Vector a, Vector b) { return allow(squared(a - b)); }
inline Allowances distance(Vector a, Vector b) { return allow(length_of(a - b)); }
inline Allowances normalize(Vector v) { return allow(unit(v)); }
inline Allowances reflect(Vector v, Vector n) { return allow(reflection(v, n)); }

inline Allowances reflect_scaled(Vector v, Vector n, Scalar s) {
  return allow(reflection(v, n) * s);
}

inline Allowances project(Vector v, Vector n) { return allow(projection(v, n)); }

inline Allowances projection_length(Vector v, Vector n) {
  return allow(worst_of(over(dot_of(v, n), length_of(n)), dot_of(v, unit(n))));
}

inline Allowances cos_angle(Vector a, Vector b) { return allow(cosine(a, b)); }

// Suite 1 has only floats, and only an arccosine that is good to one ulp.
inline Allowances angle(Vector a, Vector b) {
  if (kSuite > 1) return angle_between(a, b);
  const Scalar c = cosine(a, b);
  if (!c.in_domain) return std::nullopt;
  const double exact = std::atan2(static_cast<double>(length_of(cross_of(a, b)).value),
                                  static_cast<double>(dot_of(a, b).value));
  const auto [low, high] = ends_of(c, -1, 1);
  const double least = std::acos(static_cast<double>(high)) * (1 - 0x1p-23);
  const double most = std::acos(static_cast<double>(low)) * (1 + 0x1p-23);
  // An interval that is clamped at 0 must hold 0, although `exact` is off by a few units of 2^-53.
  return PerNumber<Allowance>{{.below = exact * (1 + 0x1p-48) - least, .above = most - exact}};
}

inline Allowances triangle_normal(Vector a, Vector b, Vector c) {
  return allow(worst_of(unit(cross_of(b - a, c - a)), unit(cross_of(c - b, a - b)),
                        unit(cross_of(a - c, b - c))));
}

inline Allowances is_valid(Vector /*v*/) { return allow_either_if_close({Scalar{}}); }

inline Allowances is_normalized(Vector v, Scalar tolerance) {
  const Scalar size = length_of(v);
  return allow_either_if_close(
      {worst_of(slack(tolerance, size - one()), slack(one() + tolerance, size)),
       worst_of(slack(tolerance, one() - size), slack(size, one() - tolerance))});
}

inline Allowances nearly_equal(Vector a, Vector b, Scalar tolerance) {
  const Vector gap = a - b;
  return allow_either_if_close({slack(tolerance, gap.x.size()), slack(tolerance, gap.y.size()),
                                slack(tolerance, gap.z.size())});
}

inline Allowances within_cone(Vector a, Vector b, Scalar min_cosine) {
  return allow_either_if_close({slack(cosine(a, b), min_cosine)});
}
