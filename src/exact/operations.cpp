#include "exact/operations.hpp"

#include "exact/rounding.hpp"
#include "kernels/attributes.hpp"
#include "kernels/scalar.hpp"

namespace truevec::exact {
namespace {

namespace formula = scalar::formula;

template <class Form>
auto lifted(float value) {
  return Form::lift(value);
}

template <class Form>
auto lifted(Vec3f v) {
  return Vec3{Form::lift(v.x), Form::lift(v.y), Form::lift(v.z)};
}

bool are_finite(float value) { return is_finite(value); }
bool are_finite(Vec3f v) { return is_finite(v.x) && is_finite(v.y) && is_finite(v.z); }

template <class Round, class... Args>
TRUEVEC_NO_INLINE float round_in_integers(Round round, Args... args) {
  return round(InIntegers(), lifted<InIntegers>(args)...);
}

// `round` takes a form, and then the arguments in that form.
template <class Round, class... Args>
TRUEVEC_FLATTEN float in_either_form(Round round, Args... args) {
  if ((are_finite(args) && ...)) {
    const float result = round(InTerms(), lifted<InTerms>(args)...);
    if (!is_nan(result)) return result;
  }
  return round_in_integers(round, args...);
}

// For a formula without a root or a quotient.
template <class Polynomial, class... Args>
float round_polynomial(Polynomial polynomial, Args... args) {
  return in_either_form(
      [&](auto /*form*/, const auto&... exact) { return round_value(polynomial(exact...)); },
      args...);
}

template <class P>
auto sum_of_squares(const Vec3<P>& v) {
  return square(v.x) + square(v.y) + square(v.z);
}

template <class Form, class P>
float round_normalized(const Vec3<P>& v) {
  const auto squared = sum_of_squares(v);
  if constexpr (std::is_same_v<Form, InIntegers>) {
    if (squared.view().is_zero()) return round_value(v.x);
  }
  return round_over_root<Form>(v.x, Form::template shortened<8>(squared));
}

// Doubling n, not v . n, keeps the number of terms down, and is the same for every special value.
template <class P>
auto reflected_x(const Vec3<P>& v, const Vec3<P>& n) {
  return v.x - doubled(n.x) * formula::dot(v, n);
}

// Zero vectors are everyday data, so their NaN does not wait for exact arithmetic.
constexpr auto kNanResult = std::bit_cast<float>(kCanonicalNanBits);
bool is_zero(Vec3f v) { return v == Vec3f{}; }

auto product_of_squared_lengths(Vec3f a, Vec3f b) {
  return formula::length_squared(lift(a)) * formula::length_squared(lift(b));
}

// Increasing, so it clears a root from a comparison whatever the signs.
template <class P>
auto signed_square(const P& p) {
  return p * p.magnitude();
}

}  // namespace

float add_scaled(float a, float b, float s) {
  return round_polynomial([](const auto&... x) { return formula::add_scaled(x...); }, a, b, s);
}

float lerp(float a, float b, float t) {
  return round_polynomial([](const auto&... x) { return formula::lerp(x...); }, a, b, t);
}

float dot(Vec3f a, Vec3f b) {
  return round_polynomial([](const auto&... x) { return formula::dot(x...); }, a, b);
}

float cross(Vec3f a, Vec3f b) {
  return round_polynomial([](const auto&... x) { return formula::cross(x...).x; }, a, b);
}

float triple(Vec3f a, Vec3f b, Vec3f c) {
  const auto round = [&]<class Form>(Form, const auto&... x) {
    if constexpr (std::is_same_v<Form, InIntegers>) {
      return round_value(formula::triple(x...));
    } else {
      // Flat volumes are everyday data. In doubles each of the three products has the right sign,
      // and is zero only if it should be, so their sum is -0 just when the exact one is.
      const double plain = formula::triple(scalar::widen(a), scalar::widen(b), scalar::widen(c));
      return round_value(formula::triple(x...), plain == 0 && has_sign(plain) ? -0.0f : 0.0f);
    }
  };
  return in_either_form(round, a, b, c);
}

float length_squared(Vec3f v) {
  return round_polynomial([](const auto&... x) { return formula::length_squared(x...); }, v);
}

float distance_squared(Vec3f a, Vec3f b) {
  return round_polynomial(
      [](const auto&... x) { return sum_of_squares(formula::difference(x...)); }, a, b);
}

float reflect(Vec3f v, Vec3f n) {
  return round_polynomial([](const auto&... x) { return reflected_x(x...); }, v, n);
}

float reflect_scaled(Vec3f v, Vec3f n, float s) {
  return round_polynomial(
      [](const auto& factor, const auto&... x) { return reflected_x(x...) * factor; }, s, v, n);
}

float length(Vec3f v) {
  return in_either_form(
      []<class Form>(Form, const auto& x) { return round_root<Form>(formula::length_squared(x)); },
      v);
}

float distance(Vec3f a, Vec3f b) {
  return in_either_form(
      []<class Form>(Form, const auto&... x) {
        return round_root<Form>(sum_of_squares(formula::difference(x...)));
      },
      a, b);
}

float normalize(Vec3f v) {
  return in_either_form([]<class Form>(Form, const auto& x) { return round_normalized<Form>(x); },
                        v);
}

float project(Vec3f v, Vec3f n) {
  if (is_zero(n)) return kNanResult;
  const auto round = []<class Form>(Form, const auto& vector, const auto& axis) {
    return round_quotient<Form>(axis.x * formula::dot(vector, axis), formula::length_squared(axis));
  };
  return in_either_form(round, v, n);
}

float projection_length(Vec3f v, Vec3f n) {
  if (is_zero(n)) return kNanResult;
  const auto round = []<class Form>(Form, const auto& vector, const auto& axis) {
    return round_over_root<Form>(formula::dot(vector, axis), formula::length_squared(axis));
  };
  return in_either_form(round, v, n);
}

float cos_angle(Vec3f a, Vec3f b) {
  if (is_zero(a) || is_zero(b)) return kNanResult;
  const auto round = []<class Form>(Form, const auto& p, const auto& q) {
    return round_over_root<Form>(
        formula::dot(p, q),
        Form::template shortened<8>(formula::length_squared(p) * formula::length_squared(q)));
  };
  return in_either_form(round, a, b);
}

float triangle_normal(Vec3f a, Vec3f b, Vec3f c) {
  const auto round = []<class Form>(Form, const auto&... corners) {
    const auto [x, y, z] = formula::edge_cross(corners...);
    return round_normalized<Form>(Vec3{Form::template shortened<3>(x),
                                       Form::template shortened<3>(y),
                                       Form::template shortened<3>(z)});
  };
  return in_either_form(round, a, b, c);
}

bool is_normalized(Vec3f v, float tolerance) {
  const auto squared = formula::length_squared(lift(v));
  return std::is_gteq(compare(squared, signed_square(lift(1) - lift(tolerance)))) &&
         std::is_lteq(compare(squared, signed_square(lift(1) + lift(tolerance))));
}

bool nearly_equal(float a, float b, float tolerance) {
  return std::is_lteq(compare((lift(a) - lift(b)).magnitude(), lift(tolerance)));
}

bool within_cone(Vec3f a, Vec3f b, float min_cosine) {
  const auto lengths = product_of_squared_lengths(a, b);
  if (!lengths.view().is_finite() || lengths.view().is_zero()) return false;  // The cosine is NaN.
  return std::is_gteq(compare(signed_square(formula::dot(lift(a), lift(b))),
                              signed_square(lift(min_cosine)) * lengths));
}

}  // namespace truevec::exact
