#include "conformance/judge/textbook.hpp"

#include <algorithm>
#include <bit>
#include <tuple>

#include "conformance/catalogue/binding.hpp"
#include "conformance/judge/bounded.hpp"
#include "conformance/judge/textbook_angle.hpp"

namespace truevec::conformance::textbook {
namespace {

// First the steps that they share, then one function for each operation.
template <class Binary>
struct Formulas {
  using Scalar = Bounded<Binary>;

  struct Vector {
    Vector operator+(const Vector& b) const { return {x + b.x, y + b.y, z + b.z}; }
    Vector operator-(const Vector& b) const { return {x - b.x, y - b.y, z - b.z}; }
    Vector operator*(const Scalar& s) const { return {x * s, y * s, z * s}; }

    Scalar x, y, z;
  };

  static Scalar one() { return {.value = 1}; }

  template <class... Others>
  static Scalar worst_of(const Scalar& first, const Others&... others) {
    return Scalar::worst_of({first, others...});
  }
  template <class... Others>
  static Vector worst_of(const Vector& first, const Others&... others) {
    return {worst_of(first.x, others.x...), worst_of(first.y, others.y...),
            worst_of(first.z, others.z...)};
  }

  // Directly, or through a reciprocal.
  static Scalar over(const Scalar& a, const Scalar& b) { return worst_of(a / b, a * (one() / b)); }
  static Vector over(const Vector& v, const Scalar& s) {
    return {over(v.x, s), over(v.y, s), over(v.z, s)};
  }

  // Exact, unless it overflows.
  static Scalar twice(const Scalar& a) { return {2 * a.value, 2 * a.error, (a + a).in_domain}; }

  static Scalar dot_of(const Vector& a, const Vector& b) {
    const Scalar x = a.x * b.x, y = a.y * b.y, z = a.z * b.z;
    return worst_of((x + y) + z, (x + z) + y, (y + z) + x);
  }

  static Vector cross_of(const Vector& a, const Vector& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
  }

  static Scalar squared(const Vector& v) { return dot_of(v, v); }
  static Scalar length_of(const Vector& v) { return squared(v).root(); }
  static Vector unit(const Vector& v) { return over(v, length_of(v)); }

  static Vector reflection(const Vector& v, const Vector& n) {
    const Scalar along = dot_of(v, n);
    const Vector doubled{twice(n.x), twice(n.y), twice(n.z)};
    return worst_of(v - n * twice(along), v - doubled * along, v - n * dot_of(v, doubled),
                    (v - n * along) - n * along);
  }

  static Scalar cosine(const Vector& a, const Vector& b) {
    const Scalar along = dot_of(a, b), a_squared = squared(a), b_squared = squared(b);
    const Scalar a_length = a_squared.root(), b_length = b_squared.root();
    return worst_of(over(along, a_length * b_length), over(along, (a_squared * b_squared).root()),
                    over(over(along, a_length), b_length),
                    dot_of(over(a, a_length), over(b, b_length)));
  }

  // A comparison does not round.
  static Scalar slack(const Scalar& larger, const Scalar& smaller) {
    return {larger.value - smaller.value, larger.error + smaller.error,
            larger.in_domain && smaller.in_domain};
  }

  static Allowances allow(std::initializer_list<Scalar> results) {
    PerNumber<Allowance> allowances;
    for (const Scalar& result : results) {
      if (!result.in_domain) return std::nullopt;
      const auto error = static_cast<double>(result.error);
      allowances.push_back({error, error});
    }
    return allowances;
  }
  static Allowances allow(const Vector& v) { return allow({v.x, v.y, v.z}); }

  // For "every slack is at least 0": either answer passes unless the errors leave no doubt.
  static Allowances allow_either_if_close(std::initializer_list<Scalar> slacks) {
    if (!allow(slacks)) return std::nullopt;
    const auto holds = [](const Scalar& each) { return each.value - each.error >= 0; };
    const auto fails = [](const Scalar& each) { return each.value + each.error < 0; };
    const bool certain = std::all_of(slacks.begin(), slacks.end(), holds) ||
                         std::any_of(slacks.begin(), slacks.end(), fails);
    return allow({Scalar{.error = certain ? 0.0 : 1.0}});
  }

  static Allowances add(Vector a, Vector b) { return allow(a + b); }
  static Allowances subtract(Vector a, Vector b) { return allow(a - b); }
  static Allowances negate(Vector v) { return allow(v); }
  static Allowances scale(Vector v, Scalar s) { return allow(v * s); }
  static Allowances add_scaled(Vector a, Vector b, Scalar s) { return allow(a + b * s); }

  static Allowances lerp(Vector a, Vector b, Scalar t) {
    return allow(worst_of(a + (b - a) * t, a * (one() - t) + b * t, (a - a * t) + b * t));
  }

  static Allowances dot(Vector a, Vector b) { return allow({dot_of(a, b)}); }
  static Allowances cross(Vector a, Vector b) { return allow(cross_of(a, b)); }

  static Allowances triple(Vector a, Vector b, Vector c) {
    return allow({worst_of(dot_of(a, cross_of(b, c)), dot_of(b, cross_of(c, a)),
                           dot_of(c, cross_of(a, b)))});
  }

  static Allowances length_squared(Vector v) { return allow({squared(v)}); }
  static Allowances length(Vector v) { return allow({length_of(v)}); }
  static Allowances distance_squared(Vector a, Vector b) { return allow({squared(a - b)}); }
  static Allowances distance(Vector a, Vector b) { return allow({length_of(a - b)}); }
  static Allowances normalize(Vector v) { return allow(unit(v)); }
  static Allowances reflect(Vector v, Vector n) { return allow(reflection(v, n)); }

  static Allowances reflect_scaled(Vector v, Vector n, Scalar s) {
    return allow(reflection(v, n) * s);
  }

  static Allowances project(Vector v, Vector n) {
    const Vector direction = unit(n);
    const Scalar along = dot_of(v, n), n_squared = squared(n);
    return allow(worst_of(n * over(along, n_squared), over(n * along, n_squared),
                          direction * dot_of(v, direction)));
  }

  static Allowances projection_length(Vector v, Vector n) {
    return allow({worst_of(over(dot_of(v, n), length_of(n)), dot_of(v, unit(n)))});
  }

  static Allowances cos_angle(Vector a, Vector b) { return allow({cosine(a, b)}); }

  static Allowances angle(Vector a, Vector b) {
    const Scalar c = cosine(a, b);
    if (!c.in_domain) return std::nullopt;
    return PerNumber<Allowance>{
        angle_allowance(c, {length_of(cross_of(a, b)).value, dot_of(a, b).value})};
  }

  static Allowances triangle_normal(Vector a, Vector b, Vector c) {
    return allow(worst_of(unit(cross_of(b - a, c - a)), unit(cross_of(c - b, a - b)),
                          unit(cross_of(a - c, b - c))));
  }

  static Allowances is_valid(Vector /*v*/) { return allow({Scalar{}}); }

  static Allowances is_normalized(Vector v, Scalar tolerance) {
    const Scalar size = length_of(v);
    return allow_either_if_close(
        {worst_of(slack(tolerance, size - one()), slack(one() + tolerance, size)),
         worst_of(slack(tolerance, one() - size), slack(size, one() - tolerance))});
  }

  static Allowances nearly_equal(Vector a, Vector b, Scalar tolerance) {
    const Vector gap = a - b;
    return allow_either_if_close({slack(tolerance, gap.x.size()), slack(tolerance, gap.y.size()),
                                  slack(tolerance, gap.z.size())});
  }

  static Allowances within_cone(Vector a, Vector b, Scalar min_cosine) {
    return allow_either_if_close({slack(cosine(a, b), min_cosine)});
  }
};

// Each parameter of the formula is a Scalar, or a struct of nothing else.
template <class Binary, class... Parameters>
Allowances analyse(Allowances (*formula)(Parameters...), const Request& request) {
  const Value* next = request.arguments.data();
  const auto read = [&]<class Parameter>(std::type_identity<Parameter> /*shape*/) {
    Flat<Bounded<Binary>, Parameter> numbers;
    for (Bounded<Binary>& number : numbers) number = Bounded<Binary>::input(next++->to_double());
    return std::bit_cast<Parameter>(numbers);
  };
  // Braces evaluate from left to right.
  return std::apply(formula, std::tuple<Parameters...>{read(std::type_identity<Parameters>())...});
}

template <class Binary>
// NOLINTNEXTLINE(readability-function-cognitive-complexity): it is a flat table.
Bound bound_in(std::string_view wanted) {
#define TRUEVEC_OPERATION(name, ...)                           \
  if (wanted == #name)                                         \
    return [](const Request& request, int) {                   \
      return analyse<Binary>(Formulas<Binary>::name, request); \
    };
#define TRUEVEC_PREDICATE TRUEVEC_OPERATION
#include "formula/operations.def"
  return nullptr;
}

}  // namespace

Bound bound_of(std::string_view name, Format format) {
  return format == Format::kBinary32 ? bound_in<Binary32>(name) : bound_in<Binary64>(name);
}

}  // namespace truevec::conformance::textbook
