// Arithmetic on the oracle's Real, by cases worked out by hand.
#include <cfloat>
#include <cmath>
#include <limits>
#include <thread>
#include <vector>

#include <gtest/gtest.h>
#include <truevec/oracle.hpp>
#include <truevec/truevec.hpp>

#include "support/float_modes.hpp"

namespace truevec {
namespace {

using oracle::exactly, oracle::Real, oracle::Rounding;

constexpr double kEndless = std::numeric_limits<double>::infinity();

bool is_plus_zero(const Real& x) { return x.is_zero() && !x.has_sign_bit(); }
bool is_minus_zero(const Real& x) { return x.is_zero() && x.has_sign_bit(); }
Real root_of(int square) { return oracle::sqrt(square); }

// Spec: real.construction
TEST(RealNumber, HoldsABuiltInNumberExactlyInAnyMode) {
  constexpr Real kZero;
  EXPECT_TRUE(is_plus_zero(kZero));
  static_assert(!std::is_constructible_v<Real, long double> && !std::is_convertible_v<Real, float>);
  std::vector<Real> x;
  {
    const test::ScopedFloatMode mode(FE_DOWNWARD, test::kFlushBits.back());
    x = {0x1p-149f, 0x1p-1074, UINT64_MAX, INT64_MIN, 0U, -0.0f, 0.1f};
  }
  EXPECT_EQ((x[0] * 0x1p149).rounded<double>(), 1);
  EXPECT_EQ((x[1] * 0x1p1000).rounded<double>(), 0x1p-74);
  EXPECT_EQ((x[2] + 2 * x[3]).rounded<double>(), -1);
  EXPECT_TRUE(is_plus_zero(x[4]) && is_minus_zero(x[5]));
  EXPECT_EQ((x[6] * 10 - 1).rounded<double>(), 0x1p-26);
}

// Spec: real.arithmetic
TEST(RealNumber, DecidesZerosUnderDependentAndNestedRoots) {
  EXPECT_TRUE(is_plus_zero(root_of(2) * root_of(3) - root_of(6)));
  EXPECT_TRUE(is_plus_zero(root_of(2) + root_of(3) - sqrt(5 + 2 * root_of(6))));
  EXPECT_TRUE(is_plus_zero(1 / (root_of(2) - 1) - root_of(2) - 1));
  // Shanks's identity.
  EXPECT_TRUE(root_of(5) + sqrt(22 + 2 * root_of(5)) ==
              sqrt(11 + 2 * root_of(29)) +
                  sqrt(16 - 2 * root_of(29) + 2 * sqrt(55 - 10 * root_of(29))));
  for (const Vec3d v : {Vec3d{0.1, 0.2, 0.3}, Vec3d{0x1.8p1020, 0.1, 0x3p-1074}}) {
    const Vec3<Real> a = exactly(v), b = a * 0.7;
    EXPECT_TRUE(is_plus_zero(length(a) + length(b) - length(a + b)));
    const Vec3<Real> across = normalize(cross(normalize(a), normalize(Vec3<Real>{v.z, v.x, 0.3})));
    EXPECT_TRUE(length(across) == 1);
    const Vec3<Real> c = b + Vec3d{0, 0, 0x1p-1074};
    EXPECT_TRUE(length(a) + length(c) > length(a + c));
  }
}

// Spec: real.separation
TEST(RealNumber, TellsTheNearestMissesFromZero) {
  // Each p / q is the best approximation of its size to the root of 2, so the bound is nearly met.
  const Real root = root_of(2), one = root * root / 2;
  Real p = 1, q = 1;
  for (int step = 0; step < 500; ++step) {
    for (const Real& gap :
         {p - q * root, p / q - 2 / root, 1 / q - root / p, 1 / (root / p) - 1 / (one / q)})
      ASSERT_EQ(sign(gap).rounded<float>(), step % 2 == 0 ? -1 : 1) << step;
    p = p + 2 * std::exchange(q, p + q);
  }
  // Each pair agrees to at least twice the bits of n.
  for (const Real n : {0x1p100, 0x1p400, 0x1p1000}) {
    EXPECT_TRUE(sqrt(n + 4) - 3 * sqrt(n + 3) + 3 * sqrt(n + 2) > sqrt(n + 1));
    EXPECT_TRUE(sqrt(sqrt(n * n + 1)) > sqrt(n));
    EXPECT_TRUE(sqrt(1 / (n * n + 1)) < 1 / n);
  }
}

// Spec: real.rounding
TEST(RealNumber, RoundsTiesThatRootsHide) {
  const Real one = root_of(2) * root_of(3) / root_of(6), hair = Real(0x1p-1000) * 0x1p-1000;
  EXPECT_EQ((one + 0x1p-24).rounded<float>(), 1);
  EXPECT_EQ((one + 0x3p-24).rounded<float>(), 1 + 0x1p-22f);
  EXPECT_EQ((one + 0x1p-24 + hair).rounded<float>(), 1 + 0x1p-23f);
  EXPECT_EQ((hair - one - 0x3p-24).rounded<float>(), -1 - 0x1p-23f);
  EXPECT_EQ(one.rounded<double>(Rounding::down), 1);
  EXPECT_EQ(one.rounded<double>(Rounding::up), 1);
  EXPECT_EQ((one - hair).rounded<double>(Rounding::down), 1 - 0x1p-53);
  EXPECT_EQ(one.error_in_ulps(1 + 0x1p-23f), 1);
  EXPECT_NEAR((one - hair).error_in_ulps(1 + 0x1p-23f), 2, 1e-9);
  EXPECT_EQ((one * DBL_MAX + 0x1p970).error_in_ulps(kEndless), 0);
  EXPECT_EQ((one * DBL_MAX + 0x1p970 - hair).error_in_ulps(kEndless), kEndless);
}

// Spec: real.special-values
TEST(RealNumber, HasTheSpecialValuesOfDoubles) {
  const auto bits = [](double x) { return std::isnan(x) ? 1 : std::bit_cast<std::uint64_t>(x); };
  const auto comparisons = [](const auto& a, const auto& b) {
    return std::array{(a < b), a <= b, a == b, a != b, a >= b, (a > b)};
  };
  const std::array values{-kEndless, -4.0, -0.0, 0.0, 1.0, 4.0, kEndless, std::nan("")};
  for (const double a : values) {
    // The same number, as a formula.
    const Real x = a * root_of(2) / root_of(2);
    EXPECT_EQ(bits(sqrt(x).rounded<double>()), bits(std::sqrt(a))) << a;
    EXPECT_EQ(bits(abs(x).rounded<double>()), bits(std::abs(a))) << a;
    for (const double b : values) {
      const std::array<Real, 4> exact{x + b, x - b, x * b, x / b};
      const std::array plain{a + b, a - b, a * b, a / b};
      for (std::size_t i = 0; i < 4; ++i)
        EXPECT_EQ(bits(exact[i].rounded<double>()), bits(plain[i])) << a << "+-*/"[i] << b;
      EXPECT_EQ(comparisons(x, b), comparisons(a, b)) << a << " and " << b;
      EXPECT_EQ(comparisons(b, x), comparisons(b, a)) << b << " and " << a;
    }
  }
}

// Spec: real.choices
TEST(RealNumber, ChoosesAsIeee754Does) {
  const Real zero, nan = zero / 0;
  EXPECT_TRUE(is_minus_zero(min(zero, -zero)) && is_minus_zero(min(-zero, zero)));
  EXPECT_TRUE(is_plus_zero(max(zero, -zero)) && is_plus_zero(max(-zero, zero)));
  EXPECT_TRUE(min(nan, 1).is_nan() && min(1, nan).is_nan() && max(nan, kEndless).is_nan());
  EXPECT_TRUE(min(root_of(2), 1.5) == root_of(2) && max(-root_of(2), -1.5) == -root_of(2));
  EXPECT_TRUE(is_plus_zero(sign(-zero)) && sign(nan).is_nan());
  EXPECT_TRUE(sign(1 - root_of(2)) == -1 && sign(1 / zero) == 1);
  EXPECT_TRUE(select(nan < 1, nan, 2) == 2 && select(nan != 1, zero + 3, nan) == 3);
  Real x = 1;
  EXPECT_TRUE(((((x += 5) -= 2) *= x) /= 6) == Real(8) / 3);
}

// Spec: real.results
TEST(RealNumber, KeepsAllOfAnOperationsResult) {
  const Vec3d wide{0x1p500, 1, 0x1p-500}, a{1, 1, 0}, b{1, 0, 0};
  EXPECT_EQ((oracle::f64::dot(wide, {1, 0, 1}) - 0x1p500).rounded<double>(), 0x1p-500);
  EXPECT_EQ((oracle::f64::length(wide) - 0x1p500).rounded<double>(), 0x1p-501);
  EXPECT_TRUE(length_squared(oracle::f64::normalize(wide)) == 1);
  EXPECT_TRUE(oracle::f64::rotation_between(a, b).w == sqrt(2 + root_of(2)) / 2);
  EXPECT_TRUE(oracle::f64::mean(std::array{1.0, 0.0, 0.0}) * 3 == 1);
  EXPECT_TRUE(oracle::convert_distance(Frame("+x+y+z:3"), Frame(), 1.0f) * 3 == 1);
  const Real area = oracle::mesh_area(
      std::vector<Vec3f>{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}, {1, 0, 0}, {0, 1, 1}});
  EXPECT_TRUE(2 * area == root_of(3) + root_of(2));
}

// Spec: real.nesting
TEST(RealNumber, ShowsAnErrorThatRoundingTheStepsHides) {
  // The cross product is (0, 2^-12 + 2^-24, -(1 + 2^-11 + 2^-24)), whose z is no float.
  const Vec3f a{1 + 0x1p-12f, 0, 0}, b{0, -1 - 0x1p-12f, -0x1p-12f}, c{0, 4096, 1};
  const float mine = dot(cross(a, b), c);
  EXPECT_EQ(oracle::dot(oracle::rounded<float>(oracle::cross(a, b)), c).error_in_ulps(mine), 0);
  EXPECT_EQ(dot(oracle::cross(a, b), c).error_in_ulps(mine), 2048);
}

// Spec: real.nesting
TEST(RealNumber, RunsAGenericFormula) {
  const auto impulse = [](const auto& v, const auto& n, const auto& e, const auto& m1,
                          const auto& m2) {
    return n * (-(1 + e) * dot(v, n) / (dot(n, n) * (1 / m1 + 1 / m2)));
  };
  const Vec3<Real> v{1, -2, 3}, n{0, 3, 0};
  EXPECT_TRUE(impulse(v, n, Real(0.5f), Real(3), Real(7)) == (Vec3<Real>{0, Real(63) / 10, 0}));

  EXPECT_TRUE(v.x * std::deci() == Real::ratio(1, 10) && is_normalized(n / 3));
  EXPECT_TRUE(orientation({}, {1, 0, 0}, n, v) == 1 && orientation({}, n, n / 0, v).is_nan());

  Vec3<Real> w = 2 * v - Vec3f{1, 1, 1} + -n / 3;
  ((w += {1, 2, 3}) -= Vec3d{0, 0, 2}) *= w.x;
  EXPECT_TRUE((w /= 4) == (Vec3<Real>{1, -2, 3}));
  EXPECT_TRUE(select(dot(v, {0, 0, 1}) < 0, v, Vec3f{0, 3, 0}) == n);
  const Quaternion<Real> q = oracle::rotation_between({1, 0, 0}, {1, 1, 0});
  EXPECT_TRUE(q * q * v == (Vec3<Real>{2, 1, 3}));
  EXPECT_TRUE(quaternion_to_matrix(q) * n == cross(Vec3f{0, 0, 3}, normalize(Vec3<Real>{1, 1, 0})));
}

// Spec: real.nesting
TEST(RealNumber, NestsInSumsAndConversions) {
  const Vec3<Real> a = oracle::normalize({1, 1, 0}), b = oracle::normalize({-1, 1, 0}), up{0, 0, 3};
  const std::vector<Vec3<Real>> corners{a, b, up};
  EXPECT_TRUE(mean(corners) * 3 == sum(corners) && sum(corners).y == root_of(2));
  EXPECT_TRUE(mesh_area(corners) == root_of(19) / 2 && mesh_volume(corners) == 0.5);
  EXPECT_TRUE(mesh_centroid(corners) * 4 == a + b + up);
  const std::array numbers{a.x, b.x};
  EXPECT_TRUE(sum_of_products(numbers, numbers) == 1 && is_plus_zero(mean(numbers)));

  const Frame from("+x-z+y:100"), to("+y+x+z:5000/127"), ned("ned"), unity("unity");
  const Vec3d origin{0.1, 0.2, 0.3};
  EXPECT_TRUE(oracle::convert_to_world(to, from, oracle::convert_to_local(from, to, a, origin),
                                       origin) == a);
  EXPECT_TRUE(oracle::convert_area(from, to, a.x) == a.x * 2500 / (127 * 127));
  const Quaternion<float> q{1, 2, 3, 5};
  EXPECT_TRUE(oracle::convert_attitude(from, to, ned, unity, exactly(q)) ==
              oracle::convert_attitude(from, to, ned, unity, q));
}

// Spec: real.angles
TEST(RealNumber, ComputesWithAnglesOrRefuses) {
  const auto eighth = [] { return oracle::angle({1, 0, 0}, {1, 1, 0}); };
  const Real pi = 4 * eighth();
  Real rest = pi;
  for (const double part : {0x1.921fb54442d18p1, 0x1.1a62633145c07p-53, -0x1.f1976b7ed8fbcp-109})
    rest -= part;
  EXPECT_EQ(rest.rounded<double>(), 0x1.4cf98e804177dp-163);
  EXPECT_TRUE(eighth() == eighth());
  const Real twelfth = angle(Vec3<Real>{root_of(3), 1, 0}, {1, 0, 0});
  EXPECT_EQ((pi / twelfth).rounded<float>(), 6);
  EXPECT_EQ((pi / twelfth).error_in_ulps(6.0f), 0);
  EXPECT_THROW(pi - 6 * twelfth, oracle::Undecided);
}

// Spec: real.limits
TEST(RealNumber, RefusesWhatItCannotDecideOrHold) {
  Real forwards, backwards, x = 2;
  for (int i = 0; i < 40; ++i) {
    forwards += root_of(100 + i);
    backwards += root_of(139 - i);
  }
  EXPECT_TRUE(forwards < backwards + 0x1p-1074);
  EXPECT_THROW(forwards - backwards, oracle::Undecided);
  for (int i = 0; i < 23; ++i) x *= x;
  EXPECT_THROW(x * x * x, std::range_error);
}

// Spec: real.arithmetic
TEST(RealNumber, SumsVeryManyTerms) {
  constexpr int kTerms = 300000;  // Recursion would need several times the usual stack.
  const Real term = root_of(2);
  Real sum;
  for (int i = 0; i < kTerms; ++i) sum += term;
  EXPECT_TRUE(sum * sum == 2.0 * kTerms * kTerms);
}

// Spec: real.arithmetic
TEST(RealNumber, FollowsALongIteration) {
  // Three thirds of a turn negate a quaternion. Each step widens the bounds.
  const Quaternion<Real> turn{0.5, 0.5, 0.5, 0.5};
  Quaternion<Real> q = quaternion_normalize(Quaternion<Real>{1, 2, 3, 5});
  const Quaternion<double> start = oracle::rounded<double>(q);
  for (int step = 0; step < 153; ++step) q = quaternion_normalize(q * turn);
  EXPECT_EQ(oracle::rounded<double>(q),
            (Quaternion<double>{-start.x, -start.y, -start.z, -start.w}));
}

// Spec: real.threads
TEST(RealNumber, IsSharedBetweenThreads) {
  std::vector<Real> shared;
  for (int i = 1; i < 200; ++i) shared.push_back(oracle::length({static_cast<float>(i), 1, 0}));
  std::array<Real, 4> sums;
  std::vector<std::thread> threads;
  for (Real& sum : sums) {
    threads.emplace_back([&shared, &sum] {
      for (const Real& x : shared) sum += sign(x * x - x.rounded<float>() + 2) * x;
    });
  }
  for (std::thread& thread : threads) thread.join();
  for (const Real& sum : sums) EXPECT_TRUE(sum == sums[0] && sum > 19900);
}

}  // namespace
}  // namespace truevec
