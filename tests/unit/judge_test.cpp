// truevec::judge, as a user's test calls it.
#include <truevec/judge.hpp>

#include <algorithm>
#include <cfenv>
#include <cmath>
#include <set>

#include <gmock/gmock.h>
#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>

namespace {
namespace judged {

using testing::HasSubstr;
using truevec::Formula, truevec::judge, truevec::Judgement, truevec::Symbol;
using V = truevec::Vec3<Symbol>;

const truevec::JudgeOptions kQuick{.count = 1500};

const auto& impulse() {
  static const Formula kFormula(
      [](const V& v, const V& n, const Symbol& e, const Symbol& m1, const Symbol& m2) {
        return n * (-(1 + e) * dot(v, n) / (dot(n, n) * (1 / m1 + 1 / m2)));
      });
  return kFormula;
}

template <class T>
glm::vec<3, T> plain_impulse(glm::vec<3, T> v, glm::vec<3, T> n, T e, T m1, T m2) {
  return n * (-(1 + e) * glm::dot(v, n) / (glm::dot(n, n) * (1 / m1 + 1 / m2)));
}

float fused_dot(glm::vec3 a, glm::vec3 b) {
  return std::fma(a.x, b.x, std::fma(a.y, b.y, a.z * b.z));
}

glm::vec3 impulse_with_epsilon(glm::vec3 v, glm::vec3 n, float e, float m1, float m2) {
  return glm::dot(n, n) < 1e-8f ? glm::vec3(0) : plain_impulse(v, n, e, m1, m2);
}

const auto& product() {
  static const Formula kFormula([](const Symbol& a, const Symbol& b) { return a * b; });
  return kFormula;
}

// Most cases must be inside the domain, or passing would say little.
void expect_sound(const Judgement& judgement) {
  EXPECT_TRUE(judgement);
  EXPECT_GT(judgement.judged, kQuick.count / 2) << judgement;
}

void expect_short_failure(const Judgement& judgement, std::size_t most_letters) {
  EXPECT_GT(judgement.failed, 0U) << judgement;
  const std::size_t start = judgement.report.find("input     ") + 10;
  EXPECT_LE(judgement.report.find('\n', start) - start, most_letters) << judgement;
}

// Spec: judge.callable, judge.bound
TEST(Judge, PassesSoundImpulses) {
  expect_sound(judge(impulse(), plain_impulse<float>, kQuick));
  expect_sound(judge(impulse(), plain_impulse<double>, kQuick));
  const auto regrouped = [](const glm::vec3& v, const glm::vec3& n, float e, float m1, float m2) {
    return n * fused_dot(v, n) * (1 / (fused_dot(n, n) * (1 / m2 + 1 / m1))) * (-1 - e);
  };
  expect_sound(judge(impulse(), regrouped, kQuick));
}

// Spec: judge.report
TEST(Judge, FailsFaultyImpulsesOnShortInputs) {
  expect_short_failure(judge(impulse(), impulse_with_epsilon, kQuick), 40);
  const auto wrong_sign = [](glm::vec3 v, glm::vec3 n, float e, float m1, float m2) {
    return plain_impulse(v, n, -e, m1, m2);
  };
  expect_short_failure(judge(impulse(), wrong_sign, kQuick), 32);
  const auto in_floats = [](glm::dvec3 v, glm::dvec3 n, double e, double m1, double m2) {
    return glm::dvec3(glm::vec3(plain_impulse(v, n, e, m1, m2)));
  };
  expect_short_failure(judge(impulse(), in_floats, kQuick), 36);
}

// Spec: judge.report
TEST(Judge, GivesGoogleTestItsReport) {
  const Formula both([](const Symbol& a) { return std::pair(a > 0, a + a); });
  const testing::AssertionResult result = judge(
      both, [](float a) { return std::pair(a > 0, 3 * a); }, kQuick);
  EXPECT_FALSE(result);
  EXPECT_THAT(result.message(),
              testing::ContainsRegex("^[0-9]+ of [0-9]+ cases fail under textbook"));
  EXPECT_THAT(result.message(),
              testing::EndsWith("\n  input     1\n  expected  true, 2\n  actual    true, 3\n"
                                "  error     1, against a bound of 1.19e-07 (4.19e+06 ulps against "
                                "0.5), in number 2 of 2"));
}

// Spec: judge.select
TEST(Judge, JudgesAClamp) {
  const Formula clamp([](const V& v, const Symbol& most) {
    return select(length_squared(v) > most * most, v * (most / length(v)), v);
  });
  const auto with_margin = [](float margin) {
    return [=](glm::vec3 v, float most) {
      const float squared = fused_dot(v, v);
      return squared > most * most * margin ? v * (most * (1 / std::sqrt(squared))) : v;
    };
  };
  expect_sound(judge(clamp, with_margin(1), kQuick));
  expect_short_failure(judge(clamp, with_margin(1.0001f), kQuick), 24);

  const Formula between([](const Symbol& x, const Symbol& low, const Symbol& high) {
    return min(max(x, low), high);
  });
  const auto plain = [](auto x, auto low, auto high) { return std::min(std::max(x, low), high); };
  expect_sound(judge<double>(between, plain, kQuick));
}

// Spec: judge.select, judge.domain
TEST(Judge, JudgesARayAgainstASphere) {
  const Formula ray([](const V& from, const V& along, const Symbol& radius, const V& centre) {
    const V gap = from - centre;
    const Symbol a = dot(along, along), b = dot(gap, along);
    const Symbol reach = b * b - a * (dot(gap, gap) - radius * radius);
    return std::tuple(reach >= 0, select(reach >= 0, (-b - sqrt(reach)) / a, 0));
  });
  const auto with_epsilon = [](float epsilon) {
    return [=](glm::vec3 from, glm::vec3 along, float radius, glm::vec3 centre) {
      const glm::vec3 gap = from - centre;
      const float a = fused_dot(along, along), b = glm::dot(gap, along);
      const float reach = std::fma(b, b, -a * std::fma(-radius, radius, fused_dot(gap, gap)));
      return std::pair(reach >= epsilon, reach >= epsilon ? -(b + std::sqrt(reach)) / a : 0);
    };
  };
  expect_sound(judge(ray, with_epsilon(0), kQuick));
  expect_short_failure(judge(ray, with_epsilon(1e-7f), kQuick), 44);
}

// Spec: judge.domain
TEST(Judge, JudgesARootNearZeroOnlyUnderAGuard) {
  const auto rest = [](const Symbol& a, const Symbol& b) { return 1 - a * a - b * b; };
  const auto on_the_circle = [](float& a, float& b) {
    b = std::sqrt(1 - a * a);
    return std::abs(a) < 1;
  };
  const auto bare = [](float a, float b) { return std::sqrt(1 - a * a - b * b); };
  const auto guarded = [](float a, float b) {
    return std::sqrt(std::max(1 - a * a - b * b, 0.0f));
  };
  using Guard = Symbol (*)(const Symbol&);
  const auto with = [&](Guard root) {
    return Formula([=](const Symbol& a, const Symbol& b) { return root(rest(a, b)); });
  };
  for (const Guard root :
       std::initializer_list<Guard>{[](const Symbol& x) { return sqrt(max(x, 0)); },
                                    [](const Symbol& x) { return sqrt(max(0, x)); },
                                    [](const Symbol& x) { return select(x < 0, 0, sqrt(x)); },
                                    [](const Symbol& x) { return select(x > 0, sqrt(x), 0); }}) {
    EXPECT_TRUE(judge(with(root), guarded, on_the_circle, kQuick));
    EXPECT_THAT(judge(with(root), bare, on_the_circle, kQuick).report, HasSubstr("actual    nan"));
  }
  for (const Guard root :
       std::initializer_list<Guard>{[](const Symbol& x) { return sqrt(x); },
                                    [](const Symbol& x) { return select(x > 0, 0, sqrt(x)); }})
    EXPECT_EQ(judge(with(root), bare, on_the_circle, kQuick).judged, 0U);
}

// Spec: judge.select
TEST(Judge, LetsATruthBeWrongOnlyInDoubt) {
  const Formula is_left([](const std::array<Symbol, 4>& p) { return p[0] * p[3] > p[1] * p[2]; });
  const auto plain = [](std::array<float, 4> p) { return p[0] * p[3] > p[1] * p[2]; };
  expect_sound(judge(is_left, plain, kQuick));
  const auto is_ordinary = [](std::array<float, 4> p) {
    return std::ranges::all_of(p,
                               [](float x) { return std::abs(x) > 1e-9f && std::abs(x) < 1e9f; });
  };
  EXPECT_THAT(judge(is_left, plain, is_ordinary, {.profile = "exact", .count = 1500}).report,
              HasSubstr("the wrong truth"));

  const Formula is_less([](const Symbol& a, const Symbol& b) { return a < b; });
  const auto both_three = [](float& a, float& b) { a = b = 3; };
  EXPECT_EQ(judge(is_less, std::less_equal<>(), both_three, {.count = 1}).failed, 1U);

  const Formula is_finite([](const V& v) { return is_valid(v); });
  EXPECT_GT(judge(is_finite, [](glm::vec3 v) { return v.x == 0; }, {.count = 1}).failed, 0U);
}

// Spec: judge.bound
TEST(Judge, JudgesAMatrixFormula) {
  using M = truevec::Matrix3<Symbol>;
  const Formula moved([](const M& a, const Symbol& s, const M& b, const V& v, const V& t) {
    return transform_vector(matrix_product(a, b), v) * s + t;
  });
  using glm::mat3, glm::vec3;
  const auto plain = [](mat3 a, float s, mat3 b, vec3 v, vec3 t) { return t + a * b * v * s; };
  expect_sound(judge(moved, plain, kQuick));
  const auto swapped = [&](mat3 a, float s, mat3 b, vec3 v, vec3 t) {
    return plain(b, s, a, v, t);
  };
  expect_short_failure(judge(moved, swapped, {.count = 100}), 90);
}

// Spec: judge.bound
TEST(Judge, TakesAChainOfAdditionsInAnyOrder) {
  const Formula sum([](const Symbol& a, const Symbol& b, const Symbol& c) { return a - b + c; });
  expect_sound(judge(
      sum, [](float a, float b, float c) { return a + c - b; }, kQuick));
}

// Spec: judge.bound
TEST(Judge, FailsAlgebraThatCancelsMore) {
  const Formula factored([](const Symbol& a, const Symbol& b) { return (a - b) * (a + b); });
  const auto expanded = [](float a, float b) { return a * a - b * b; };
  const auto is_moderate = [](float a, float b) { return std::abs(a * b) > 1e-9f; };
  expect_short_failure(judge(factored, expanded, is_moderate, kQuick), 12);
}

// Spec: judge.bound
TEST(Judge, AllowsARefinedRootAndARoundedConstant) {
  const Formula root([](const Symbol& a) { return sqrt(abs(a)); });
  const auto off_by = [](float share) {
    return [=](float a) { return std::sqrt(std::abs(a)) * (1 + share); };
  };
  expect_sound(judge(root, off_by(0x1p-22f), kQuick));
  EXPECT_GT(judge(root, off_by(0x1p-20f), kQuick).failed, 0U);

  const Formula is_small([](const Symbol& a) { return a < 16777217; });
  const auto plain = [](float a) { return a < 0x1p24f; };
  EXPECT_TRUE(judge(is_small, plain, [](float& a) { a = 0x1p24f; }, {.count = 1}));
}

// Spec: judge.callable
TEST(Judge, TakesASignOrAnIntForANumber) {
  using truevec::Sign;
  const Formula side([](const truevec::Triangle<Symbol>& t) { return sign(t.a.x - t.c.z); });
  const auto as_int = [](const truevec::Triangle<double>& t) {
    return t.a.x > t.c.z ? 1 : t.a.x < t.c.z ? -1 : 0;
  };
  const auto as_sign = [&](const truevec::Triangle<double>& t) {
    return static_cast<Sign>(as_int(t));
  };
  expect_sound(judge(side, as_int, kQuick));
  expect_sound(judge(side, as_sign, kQuick));
  const auto undefined = [](const truevec::Triangle<double>&) { return Sign::undefined; };
  EXPECT_THAT(judge(side, undefined, {.count = 9}).report, HasSubstr("actual    nan"));
}

// Spec: judge.profiles
TEST(Judge, HasFourKindsOfProfile) {
  const auto off_by = [](int ulps) {
    return [=](double a, double b) { return a * b * (1 + ulps * 0x1p-52); };
  };
  const auto towards_zero = [](float a, float b) {
    const float nearest = a * b;
    return std::abs(nearest) > std::abs(double{a} * b) ? std::nextafter(nearest, 0.0f) : nearest;
  };
  EXPECT_EQ(judge(product(), off_by(0), {.profile = "exact", .count = 500}).judged, 500U);
  EXPECT_FALSE(judge(product(), off_by(1), kQuick));
  EXPECT_TRUE(judge(product(), off_by(1000), {.profile = "4096ulp", .count = 500}));
  EXPECT_FALSE(judge(product(), off_by(3000), {.profile = "4096ulp", .count = 500}));
  EXPECT_TRUE(judge(product(), towards_zero, {.profile = "faithful", .count = 500}));
  EXPECT_FALSE(judge(product(), towards_zero, {.profile = "exact", .count = 500}));
  for (const char* name : {"textbok", "wgsl", "0ulp"})
    EXPECT_THROW((void)judge(product(), off_by(0), {.profile = name}), std::invalid_argument);
}

// The oracle and the library agree on every mix of shapes that the families are adapted to.
// Spec: judge.profiles, judge.cases
TEST(Judge, FindsAFormulaItselfExact) {
  using namespace truevec;
  const Formula mixed([](const Box<Symbol>& box, const Matrix3<Symbol>& m, const Symbol& s,
                         const Matrix4<Symbol>& p, const Triangle<Symbol>& t,
                         const Quaternion<Symbol>& q) {
    return std::tuple(max(box.min.x, s) / abs(m.y.z), sqrt(p.w.w - t.c.z) * sign(q.w), q.x <= s);
  });
  EXPECT_TRUE(judge(mixed, mixed, {.profile = "exact", .count = 1000}));
  EXPECT_TRUE(judge<double>(mixed, mixed, {.profile = "exact", .count = 500}));
}

// Spec: judge.cases
TEST(Judge, FindsADoubleRoundingAtATie) {
  const Formula squared([](const V& v) { return length_squared(v); });
  const auto in_doubles = [](glm::vec3 v) {
    return static_cast<float>(glm::dot(glm::dvec3(v), glm::dvec3(v)));
  };
  const auto is_moderate = [](glm::vec3 v) { return glm::length(v) < 8; };
  EXPECT_GT(judge(squared, in_doubles, is_moderate, {.profile = "exact", .count = 8000}).failed,
            0U);
}

// Spec: judge.cases
TEST(Judge, PutsARadiusNearADistance) {
  const Formula is_within(
      [](const Symbol& r, const V& a, const V& b) { return distance(a, b) < r; });
  const auto with_margin = [](float r, glm::vec3 a, glm::vec3 b) {
    return glm::distance(a, b) < r * 1.0001f;
  };
  const auto is_unremarkable = [](float r, glm::vec3, glm::vec3) { return r > 1.1f && r < 1.9f; };
  EXPECT_GT(judge(is_within, with_margin, is_unremarkable, {.count = 8000}).failed, 0U);
}

// Spec: judge.cases
TEST(Judge, DrawsEachScalarWell) {
  for (const std::size_t which : {0U, 1U, 2U}) {
    for (const float place : {0.0f, 1.0f}) {
      const auto faulty = [=](glm::vec3 v, glm::vec3 n, float e, float m1, float m2) {
        std::array scalars{e, m1, m2};
        if (std::abs(scalars.at(which) - place) < 1e-4f) scalars.at(which) = place;
        return plain_impulse(v, n, scalars[0], scalars[1], scalars[2]);
      };
      EXPECT_GT(judge(impulse(), faulty, {.count = 600}).failed, 0U) << which << " at " << place;
    }
  }
}

// Spec: judge.cases
TEST(Judge, DrawsTheSameCasesFromTheSameSeed) {
  const auto cases = [](std::uint64_t seed) {
    std::vector<std::uint32_t> seen;
    const auto record = [&](float a, float /*b*/) {
      seen.push_back(std::bit_cast<std::uint32_t>(a));
    };
    EXPECT_TRUE(judge(product(), std::multiplies<>(), record, {.count = 50, .seed = seed}));
    return seen;
  };
  EXPECT_EQ(cases(1).size(), 50U);
  EXPECT_EQ(cases(1), cases(1));
  EXPECT_NE(cases(1), cases(2));
}

// Spec: judge.prepare
TEST(Judge, KeepsToAPrecondition) {
  using glm::vec3;
  const auto is_long = [](vec3, vec3 n, float, float, float) { return glm::dot(n, n) > 0.01f; };
  expect_sound(judge(impulse(), impulse_with_epsilon, is_long, kQuick));

  const auto of_sizes = [](float a, float b) { return std::abs(a * b); };
  const auto make_positive = [](float& a, float& b) { a = std::abs(a) + 2, b = std::abs(b) + 2; };
  EXPECT_FALSE(judge(product(), of_sizes, kQuick));
  expect_sound(judge(product(), of_sizes, make_positive, kQuick));
  EXPECT_THAT(judge(product(), std::minus<>(), make_positive, kQuick).report,
              testing::ContainsRegex("input     [2-9], [2-9]\n"));
}

// Spec: judge.verdict, judge.domain
TEST(Judge, DoesNotPassARunThatJudgesNothing) {
  const auto never = [](float, float) { return false; };
  const Judgement filtered = judge(product(), std::multiplies<>(), never, {.count = 20});
  EXPECT_FALSE(filtered);
  EXPECT_EQ(filtered.report, "no case was judged under textbook, with seed 1; 20 left out");

  const auto overflow = [](float& a, float& b) { a = b = 1e30f; };
  const Judgement outside = judge(product(), std::multiplies<>(), overflow, {.count = 20});
  EXPECT_FALSE(outside);
  EXPECT_THAT(outside.report, HasSubstr("20 outside the domain"));
  EXPECT_FALSE(judge(product(), std::multiplies<>(), {.count = 0}));
}

// Spec: judge.callable
TEST(Judge, LeavesOnlyTheFunctionInTheCallersRoundingMode) {
  std::set<int> modes;
  const auto observed = [&](double a, double b) {
    modes.insert(std::fegetround());
    return product()(a, b) * (a == 1 ? 2 : 1);
  };
  const Judgement usual = judge(product(), observed, kQuick);
  modes.clear();
  std::fesetround(FE_UPWARD);
  const Judgement upward = judge(product(), observed, kQuick);
  std::fesetround(FE_TONEAREST);
  EXPECT_EQ(modes, std::set{FE_UPWARD});
  EXPECT_EQ(upward.report, usual.report);
}

}  // namespace judged
}  // namespace
