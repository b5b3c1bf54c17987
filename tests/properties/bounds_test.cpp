// The judge's bounds against a second reading of spec/profiles.md. A sound library shows only that
// a bound is wide enough; this shows that it is no wider.
#include <cmath>
#include <limits>

#include <boost/multiprecision/cpp_bin_float.hpp>

#include "support/generators.hpp"
#include "support/plain.hpp"

namespace truevec::test::bounds {
namespace {

using Quad = boost::multiprecision::cpp_bin_float_quad;

// The analysis of formulas in Float, carried out in Number.
template <class Float, class Number, int Suite>
struct Reading {
  static constexpr int kSuite = Suite;
  using Limits = std::numeric_limits<Float>;
  static constexpr double kU =
      std::is_same_v<Float, float> ? 0x1p-24 * (1 + 0x1p-20) : 0x1p-53 * (1 + 0x1p-9);

  struct Term {
    Number z = 0, e = 0;
    bool judged = true;

    friend Term operator+(const Term& x, const Term& y) { return step(x.z + y.z, x.e + y.e, x, y); }
    friend Term operator-(const Term& x, const Term& y) { return step(x.z - y.z, x.e + y.e, x, y); }
    friend Term operator*(const Term& x, const Term& y) {
      return step(x.z * y.z, fabs(x.z) * y.e + fabs(y.z) * x.e + x.e * y.e, x, y);
    }
    friend Term operator/(const Term& x, const Term& y) {
      if (!(fabs(y.z) > y.e)) return {.judged = false};
      const auto over_y = [&](const Term& top) {
        return step(top.z / y.z, (top.e + fabs(top.z / y.z) * y.e) / (fabs(y.z) - y.e), top, y);
      };
      return worst({over_y(x), x * over_y({1})});
    }
  };
  using Terms = std::vector<Term>;

  static bool is_zero_or_normal(const Number& z) {
    return z == 0 || (Limits::min() <= fabs(z) && fabs(z) <= Limits::max());
  }

  static Term step(const Number& z, const Number& c, const Term& x, const Term& y) {
    const Number flushed = fabs(z) + c > 0 && fabs(z) - c < Limits::min() ? Limits::min() : 0;
    return {z, c + kU * (fabs(z) + c) + flushed,
            x.judged && y.judged && is_zero_or_normal(z) && fabs(z) + c <= Limits::max()};
  }

  static Term worst(const Terms& ways) {
    Term result = ways.front();
    for (const Term& way : ways)
      result = {result.z, std::max(result.e, way.e), result.judged && way.judged};
    return result;
  }

  static Term root(const Term& x) {
    const Number z = sqrt(x.z);
    Term rounded =
        step(z, std::max(sqrt(x.z + x.e) - z, z - sqrt(std::max<Number>(x.z - x.e, 0))), x, x);
    if (Suite > 1) rounded.e += 6.5 * kU * (z + rounded.e);
    return rounded;
  }
  static Term doubled(const Term& x) { return {2 * x.z, 2 * x.e, (x + x).judged}; }

  template <class Formula>
  static Terms each(Formula formula) {
    return {formula(0U), formula(1U), formula(2U)};
  }

  static Terms minus(const Terms& a, const Terms& b) {
    return each([&](auto i) { return a[i] - b[i]; });
  }
  static Term dot(const Terms& a, const Terms& b) {
    const Terms p = each([&](auto i) { return a[i] * b[i]; });
    return worst(each([&](auto i) { return (p[i] + p[(i + 1) % 3]) + p[(i + 2) % 3]; }));
  }
  static Terms cross(const Terms& a, const Terms& b) {
    return each(
        [&](auto i) { return a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3]; });
  }
  static Term size(const Terms& v) { return root(dot(v, v)); }
  static Terms hat(const Terms& v) {
    return each([&](auto i) { return v[i] / size(v); });
  }
  static Term cosine(const Terms& a, const Terms& b) {
    return worst({dot(a, b) / (size(a) * size(b)), dot(a, b) / root(dot(a, a) * dot(b, b)),
                  dot(a, b) / size(a) / size(b), dot(hat(a), hat(b))});
  }
  static Terms reflected(const Terms& v, const Terms& n) {
    const Term d = dot(v, n);
    const Terms n2 = each([&](auto i) { return doubled(n[i]); });
    return each([&](auto i) {
      return worst({v[i] - n[i] * doubled(d), v[i] - n2[i] * d, v[i] - n[i] * dot(v, n2),
                    (v[i] - n[i] * d) - n[i] * d});
    });
  }

  // Its six products, with up to five additions on each.
  static Term determinant(const Terms& a, const Terms& b, const Terms& c) {
    Term sum;
    Number sizes = 0, most = 32, least = kU;
    int count = 0;
    for (const auto& [i, j, k] :
         {std::array{0U, 1U, 2U}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}) {
      const Term t = a[i] * b[j] * c[k];
      sum = {sum.z + (j == (i + 1) % 3 ? t.z : -t.z), sum.e + t.e, sum.judged && t.judged};
      sizes += fabs(t.z) + t.e;
      count += t.z == 0 ? 0 : 1;
    }
    for (const Terms& column : {a, b, c}) {
      Number high = 1, low = 1;
      for (const Term& x : column) {
        high = std::max<Number>(high, fabs(x.z));
        if (x.z != 0) low = std::min<Number>(low, fabs(x.z));
      }
      most *= high, least *= low;
    }
    if (count > 1)
      sum.e += sizes * (count - 1) * kU / (1 - (count - 1) * kU) + count * Number(Limits::min());
    return {sum.z, sum.e, sum.judged && most <= Limits::max() && least >= Limits::min()};
  }

  // The least and the greatest angle of any formula, each straight from its own function.
  static std::pair<Quad, Quad> angles(const Terms& a, const Terms& b) {
    const auto ends = [](const Term& x, const Quad& least, const Quad& most) {
      return std::array{std::clamp<Quad>(Quad(x.z) - x.e, least, most),
                        std::clamp<Quad>(Quad(x.z) + x.e, least, most)};
    };
    const Quad far = Limits::max(), pi = acos(Quad(-1));
    const Terms p = hat(a), q = hat(b);
    const auto chords = ends(size(minus(p, q)), 0, 2);
    const auto others = ends(size(each([&](auto i) { return p[i] + q[i]; })), 0, 2);
    std::vector<Quad> all;
    for (std::size_t i = 0; i < 2; ++i) {
      all.push_back(acos(ends(cosine(a, b), -1, 1)[i]));
      all.push_back(2 * asin(chords[i] / 2));
      if (dot(a, b).z < dot(a, b).e) all.push_back(pi - 2 * asin(others[i] / 2));
      for (std::size_t j = 0; j < 2; ++j) {
        all.push_back(atan2(ends(size(cross(a, b)), 0, far)[i], ends(dot(a, b), -far, far)[j]));
        all.push_back(2 * atan2(chords[i], others[j]));
      }
    }
    return {std::ranges::min(all) * (1 - 10 * Quad(kU)),
            std::ranges::max(all) * (1 + 10 * Quad(kU))};
  }

  static Terms vector_of(const Request& request, std::size_t first) {
    return each([&](auto i) { return number_of(request, first + i); });
  }
  static Term number_of(const Request& request, std::size_t i) {
    const Number z = request.arguments[std::min(i, request.arguments.size() - 1)].to_double();
    return Term{z, 0, is_zero_or_normal(z)};
  }

  // How far x is above y. A comparison does not round.
  static Term lead(const Term& x, const Term& y) {
    return {x.z - y.z, x.e + y.e, x.judged && y.judged};
  }

  // For "no lead is negative": an error of 1 if the bounds reach across that.
  static Terms predicate(const Terms& leads) {
    bool may_hold = true, may_fail = false;
    for (const Term& x : leads) {
      may_hold = may_hold && x.z + x.e >= 0;
      may_fail = may_fail || x.z - x.e < 0;
    }
    return {{0, may_hold && may_fail ? 1.0 : 0.0, worst(leads).judged}};
  }

  // NOLINTNEXTLINE(readability-function-cognitive-complexity): it is a flat table.
  static Terms by_the_spec(const Request& request) {
    const Terms a = vector_of(request, 0), b = vector_of(request, 3), c = vector_of(request, 6);
    const Term s = number_of(request, request.arguments.size() - 1), one{1};
    const std::string name(request.operation->stem());

    if (name == "add") return each([&](auto i) { return a[i] + b[i]; });
    if (name == "subtract") return minus(a, b);
    if (name == "negate") return vector_of(request, 0);
    if (name == "scale") return each([&](auto i) { return a[i] * s; });
    if (name == "add_scaled") return each([&](auto i) { return a[i] + b[i] * s; });
    if (name == "lerp") {
      return each([&](auto i) {
        return worst(
            {a[i] + s * (b[i] - a[i]), a[i] * (one - s) + b[i] * s, (a[i] - a[i] * s) + b[i] * s});
      });
    }
    if (name == "dot") return {dot(a, b)};
    if (name == "cross") return cross(a, b);
    if (name == "triple") {
      const Term t = worst({dot(a, cross(b, c)), dot(b, cross(c, a)), dot(c, cross(a, b))});
      return {Suite == 1 ? t : worst({t, determinant(a, b, c)})};
    }
    if (name == "length_squared") return {dot(a, a)};
    if (name == "length") return {size(a)};
    if (name == "distance_squared") return {dot(minus(a, b), minus(a, b))};
    if (name == "distance") return {size(minus(a, b))};
    if (name == "normalize") return hat(a);
    if (name == "reflect") return reflected(a, b);
    if (name == "reflect_scaled") return each([&](auto i) { return reflected(a, b)[i] * s; });
    if (name == "project") {
      return each([&](auto i) {
        return worst({b[i] * (dot(a, b) / dot(b, b)), (b[i] * dot(a, b)) / dot(b, b),
                      hat(b)[i] * dot(a, hat(b))});
      });
    }
    if (name == "projection_length") return {worst({dot(a, b) / size(b), dot(a, hat(b))})};
    if (name == "angle" && Suite > 1 && !(dot(a, a) * dot(b, b) * Term{5}).judged)
      return {Term{.judged = false}};
    if (name == "cos_angle" || name == "angle") return {cosine(a, b)};
    if (name == "triangle_normal") {
      const auto at = [](const Terms& p, const Terms& q, const Terms& r) {
        return hat(cross(minus(q, p), minus(r, p)));
      };
      const std::array ways{at(a, b, c), at(b, c, a), at(c, a, b)};
      return each([&](auto i) { return worst({ways[0][i], ways[1][i], ways[2][i]}); });
    }
    if (name == "is_valid") return {Term{}};
    if (name == "is_normalized") {
      return predicate({worst({lead(s, size(a) - one), lead(one + s, size(a))}),
                        worst({lead(s, one - size(a)), lead(size(a), one - s)})});
    }
    if (name == "nearly_equal") {
      const Terms gap = minus(a, b);
      return predicate(each([&](auto i) {
        return lead(s, {fabs(gap[i].z), gap[i].e, gap[i].judged});
      }));
    }
    if (name == "within_cone") return predicate({lead(cosine(a, b), s)});
    throw std::invalid_argument("no textbook formula for " + name);
  }
};

using InSuite1 = Reading<float, double, 1>;
using InFloats = Reading<float, double, 2>;
using InDoubles = Reading<double, Quad, 2>;

// Both analyses round at least 2^29 times more finely than what they bound, and in their own order.
// A bound is then rounded to a double, which may be subnormal.
template <class Number>
void expect_close(double actual, const Number& precise) {
  const auto expected = static_cast<double>(precise);
  EXPECT_NEAR(actual, expected, fabs(expected) * 0x1p-22 + 0x1p-1074);
}

void expect_angles(const Request& request, const conformance::Allowance& allowance,
                   InSuite1 /*spec*/) {
  const InSuite1::Term c = InSuite1::by_the_spec(request)[0];
  const auto exact = request.operation->oracle(request)[0].exact.rounded<double>();
  const double least = acos(std::min(c.z + c.e, 1.0)), most = acos(std::max(c.z - c.e, -1.0));
  // The judge takes the angle itself from doubles, with 2^-48 of it to spare.
  EXPECT_NEAR(exact - allowance.below, least * (1 - 0x1p-23), 0x1p-45);
  EXPECT_NEAR(exact + allowance.above, most * (1 + 0x1p-23), 0x1p-45);
}

template <class Spec>
void expect_angles(const Request& request, const conformance::Allowance& allowance, Spec /*spec*/) {
  const oracle::Digits angle = request.operation->oracle(request)[0].exact;
  const Quad exact = ldexp(angle.leading + ldexp(Quad(angle.trailing), -64), angle.exponent);
  const auto [least, most] = Spec::angles(Spec::vector_of(request, 0), Spec::vector_of(request, 3));
  expect_close(allowance.below, (exact - least) * (1 + 0x1p-20));
  expect_close(allowance.above, (most - exact) * (1 + 0x1p-20));
}

template <class Spec>
void expect_listed_bounds(const std::vector<Request>& all) {
  std::size_t judged = 0;
  for (const Request& request : all) {
    SCOPED_TRACE(replay_command(request));
    const auto expected = Spec::by_the_spec(request);
    const conformance::Allowances allowances = request.operation->textbook(request, Spec::kSuite);
    // The largest double and a hair is out of range, but 113 bits may not show the hair.
    const bool may_be_a_hair_over = std::ranges::any_of(request.arguments, [](const auto& value) {
      return fabs(value.to_double()) == std::numeric_limits<double>::max();
    });
    if (!allowances && may_be_a_hair_over) continue;
    ASSERT_EQ(allowances.has_value(), Spec::worst(expected).judged);
    if (!allowances) continue;
    ++judged;
    ASSERT_EQ(allowances->size(), expected.size());
    for (std::size_t i = 0; i < expected.size(); ++i) {
      if (request.operation->stem() == "angle") {
        expect_angles(request, (*allowances)[i], Spec());
      } else {
        expect_close((*allowances)[i].below, expected[i].e);
        expect_close((*allowances)[i].above, expected[i].e);
      }
    }
    if (testing::Test::HasFailure()) return;
  }
  EXPECT_GT(judged, all.size() * 3 / 7);
}

class Bounds : public ForEachOperation {};
INSTANTIATE_TEST_SUITE_P(Each, Bounds, testing::ValuesIn(operations_where(plain::has_formula)),
                         name_of_test);

// Spec: profile.bounds, profile.doubles, profile.domain, profile.predicates, profile.angle
TEST_P(Bounds, AreThoseOfTheListedFormulas) {
  if (operation().argument_format == conformance::Format::kBinary32) {
    expect_listed_bounds<InSuite1>(sample(operation(), 100));
    expect_listed_bounds<InFloats>(sample(operation(), 50));
  } else {
    expect_listed_bounds<InDoubles>(sample(operation(), 50));
  }
}

template <class Spec>
void expect_same_threshold(const std::string& line) {
  Request request = request_from(line);
  constexpr std::uint64_t kSteps = 200;
  request.arguments.back().bits -= kSteps;
  double open = 0;
  for (std::uint64_t i = 0; i < 2 * kSteps; ++i, ++request.arguments.back().bits) {
    const auto either_way = static_cast<double>(Spec::by_the_spec(request)[0].e);
    EXPECT_EQ(request.operation->textbook(request, Spec::kSuite).value()[0].above, either_way)
        << replay_command(request);
    open += either_way;
  }
  EXPECT_TRUE(open > 0 && open < kSteps) << line;
}

// Spec: profile.predicates
TEST(PredicateBounds, EndAtTheSameThresholdOnBothSides) {
  for (std::string line :
       {"is_normalized 1.5 0 2  1.5", "is_normalized 1.125 0 1.5  0.875",
        "is_normalized 0.375 0.5 0  0.375", "is_normalized 0 0.09375 0.125  0.84375",
        "nearly_equal 1 0 0  0 0 0  1", "nearly_equal 0 -2 0  0 1 0  3",
        "nearly_equal 0 0 1  0 0 8  7", "within_cone 1 0 0  3 4 0  0.6"}) {
    expect_same_threshold<InSuite1>(line);
    expect_same_threshold<InFloats>(line);
    expect_same_threshold<InDoubles>(line.insert(line.find(' '), ":f64"));
  }
}

}  // namespace
}  // namespace truevec::test::bounds
