// The operations of spec/angles.md on their own hard cases, against the oracle and MPFR.
#include "stages/angles.hpp"

#include <truevec/geometry.hpp>
#include <truevec/oracle/geometry.hpp>

#include <algorithm>
#include <numbers>
#include <sstream>
#include <vector>

#include <gtest/gtest.h>

#include "base/bits.hpp"
#include "conformance/generate/random.hpp"
#include "support/mpfr_number.hpp"

namespace truevec::test::angles {
namespace {

using conformance::Random;
using oracle::from_axis_angle, oracle::quaternion_angle, oracle::signed_angle;
using oracle::f64::from_axis_angle, oracle::f64::quaternion_angle, oracle::f64::signed_angle;

constexpr double kPi = std::numbers::pi;
constexpr int kEnoughForPolynomials = 9000;

std::string in_hex(const auto&... lists) {
  std::ostringstream text;
  const auto print = [&](const auto& numbers) {
    for (const double number : numbers) text << std::hexfloat << number << ' ';
  };
  (print(lists), ...);
  return text.str();
}

template <class Float>
std::array<Float, 4> numbers(const Quaternion<Float>& q) {
  return {q.x, q.y, q.z, q.w};
}

Mpfr det(const Mpfr& a, const Mpfr& b, const Mpfr& c, const Mpfr& d) { return a * d - b * c; }

template <class Float>
class Angles : public testing::Test {
 protected:
  using V = Vec3<Float>;
  using Q = Quaternion<Float>;
  using Limits = std::numeric_limits<Float>;
  static constexpr int kLeast = Limits::min_exponent - Limits::digits;
  static constexpr int kMost = Limits::max_exponent - 2;

  static Float nearest(const Mpfr& x) {
    if constexpr (std::is_same_v<Float, float>) return canonical(x.to_float(MPFR_RNDN));
    return canonical(static_cast<Float>(x.to_double(MPFR_RNDN)));
  }

  // The midpoint below a positive number.
  static Mpfr midpoint_below(Float x) {
    return (Mpfr(x) + Mpfr(std::nextafter(x, Float{0}))) / Mpfr(2);
  }

  static void check_signed_angle(V a, V b, V n) {
    const Mpfr::Precision exact(kEnoughForPolynomials);
    const auto across = [&](V v) {
      const Mpfr x(n.x), y(n.y), z(n.z), i(v.x), j(v.y), k(v.z);
      return std::array{det(y, z, j, k), det(z, x, k, i), det(x, y, i, j)};
    };
    const auto dot = [](const auto& u, const auto& v) {
      return u[0] * v[0] + u[1] * v[1] + u[2] * v[2];
    };
    const std::array axis{Mpfr(n.x), Mpfr(n.y), Mpfr(n.z)};
    const Mpfr x = dot(across(a), across(b)), zero(0);
    const Mpfr y =
        sqrt(dot(axis, axis)) * dot(across(a), std::array{Mpfr(b.x), Mpfr(b.y), Mpfr(b.z)}) + zero;
    const Float by_mpfr = abs(x) + abs(y) <= zero ? kCanonicalNan<Float> : nearest(atan2(y, x));
    expect_same(in_hex(std::array{a.x, a.y, a.z, b.x, b.y, b.z, n.x, n.y, n.z}),
                std::array{truevec::signed_angle(a, b, n)}, std::array{by_mpfr},
                std::array{signed_angle(a, b, n).template rounded<Float>()});
  }

  // By Lagrange's identity, |du|^2 = (q . q)(r . r) - dw^2.
  static void check_quaternion_angle(Q q, Q r) {
    const Mpfr::Precision exact(kEnoughForPolynomials);
    const auto dot = [](Q u, Q v) {
      return Mpfr(u.x) * Mpfr(v.x) + Mpfr(u.y) * Mpfr(v.y) + Mpfr(u.z) * Mpfr(v.z) +
             Mpfr(u.w) * Mpfr(v.w);
    };
    const Mpfr dw = dot(q, r), square = dot(q, q) * dot(r, r);
    const Float by_mpfr = square <= Mpfr(0)
                              ? kCanonicalNan<Float>
                              : nearest(Mpfr(2) * atan2(sqrt(square - dw * dw), abs(dw)));
    expect_same(in_hex(numbers(q), numbers(r)), std::array{truevec::quaternion_angle(q, r)},
                std::array{by_mpfr}, std::array{quaternion_angle(q, r).template rounded<Float>()});
  }

  static void check_from_axis_angle(V n, Float theta) {
    const Mpfr x(n.x), y(n.y), z(n.z), half = Mpfr(theta) / Mpfr(2);
    const Mpfr sine = sin(half), length = sqrt(x * x + y * y + z * z);
    expect_same(in_hex(std::array{n.x, n.y, n.z, theta}),
                numbers(truevec::from_axis_angle(n, theta)),
                std::array{nearest(x * sine / length), nearest(y * sine / length),
                           nearest(z * sine / length), nearest(cos(half))},
                numbers(oracle::rounded<Float>(from_axis_angle(n, theta))));
  }

  Float ordinary() { return static_cast<Float>(random_.uniform(-2, 2)); }
  Float whole() { return static_cast<Float>(random_.integer(-2, 2)); }
  Float sized(int least, int most) {
    return static_cast<Float>(random_.signed_magnitude(least, most));
  }
  Float anywhere() { return random_.one_in(6) ? 0 : sized(kLeast, kMost); }
  Float moderate() { return sized(-70, 70); }
  Float extreme() { return random_.one_in(2) ? sized(kLeast, kLeast + 30) : sized(kMost, kMost); }
  static constexpr std::array kDraws{&Angles::ordinary, &Angles::whole, &Angles::anywhere,
                                     &Angles::moderate, &Angles::extreme};
  using Draw = Float (Angles::*)();

  V vector(Draw draw = &Angles::ordinary) {
    return {(this->*draw)(), (this->*draw)(), (this->*draw)()};
  }
  Q quaternion(Draw draw = &Angles::ordinary) {
    return {(this->*draw)(), (this->*draw)(), (this->*draw)(), (this->*draw)()};
  }

  // Off by 2^-bits of itself at most.
  Float nudged(Float x, int bits) {
    return static_cast<Float>(x + x * std::ldexp(random_.uniform(-1, 1), -bits));
  }

  Random random_{1, {"angles"}, sizeof(Float)};

 private:
  static void expect_same(const std::string& input, const auto& result, const auto& by_mpfr,
                          const auto& by_oracle) {
    EXPECT_EQ(in_hex(result), in_hex(by_mpfr)) << input;
    EXPECT_EQ(in_hex(result), in_hex(by_oracle)) << input;
  }
};

using Formats = testing::Types<float, double>;
TYPED_TEST_SUITE(Angles, Formats, );

// Spec: op.signed_angle, op.quaternion_angle, op.from_axis_angle
TYPED_TEST(Angles, AreRightOverTheWholeRange) {
  for (const auto draw : this->kDraws) {
    for (int i = 0; i < 20; ++i) {
      const std::array v{this->vector(draw), this->vector(draw), this->vector(draw)};
      const std::array q{this->quaternion(draw), this->quaternion(draw)};
      this->check_signed_angle(v[0], v[1], v[2]);
      this->check_quaternion_angle(q[0], q[1]);
      this->check_from_axis_angle(v[0], v[1].x);
    }
  }
}

// Spec: op.signed_angle, op.quaternion_angle
TYPED_TEST(Angles, AreRightNearZeroAndPi) {
  for (int bits = 2; bits < TestFixture::Limits::digits + 4; bits += 2) {
    const auto near = [&](TypeParam x) { return this->nudged(x, bits); };
    const auto a = this->vector(), n = this->vector();
    const auto q = this->quaternion();
    this->check_signed_angle(a, {near(a.x), near(a.y), near(a.z)}, n);
    this->check_signed_angle(a, {near(-a.x), near(-a.y), near(-a.z)}, n);
    this->check_signed_angle({near(n.x), near(n.y), near(n.z)}, a, n);
    this->check_quaternion_angle(q, {near(q.x), near(q.y), near(q.z), near(q.w)});
    this->check_quaternion_angle(q, {near(-3 * q.x), near(-3 * q.y), near(-3 * q.z), -3 * q.w});
    this->check_quaternion_angle(q, {near(-q.y), near(q.x), near(-q.w), near(q.z)});
  }
}

// Spec: op.from_axis_angle
TYPED_TEST(Angles, AreRightNearMultiplesOfPi) {
  const Mpfr pi = atan2(Mpfr(0), Mpfr(-1));
  for (int count = -8; count <= 8; ++count)
    this->check_from_axis_angle({0, 1, -0.0}, this->nearest(Mpfr(count) * pi));
  for (int bits = 4; bits < 40; ++bits) {
    const double count = std::round(this->random_.signed_magnitude(bits, bits));
    this->check_from_axis_angle(this->vector(), this->nearest(Mpfr(count) * pi));
  }
  // Numerators of convergents to pi and the number of each format that is nearest to a multiple.
  const double hardest = sizeof(TypeParam) == 4 ? 0x1.f37c8ap+96 : 0x1.6ac5b262ca1ffp+850;
  for (const double theta : {355.0, 5419351.0, 245850922.0, 1068966896.0, 0x1p30, hardest,
                             2 * hardest, double{TestFixture::Limits::max()}})
    this->check_from_axis_angle(this->vector(), static_cast<TypeParam>(theta));
}

// One number of each input steers the result to a midpoint, as closely as `bits` says. That takes
// it from well outside the fast stages' error bounds to well inside.
// Spec: angles.first-stage, angles.rising-precision
TYPED_TEST(Angles, AreRightNearTies) {
  const Mpfr two(2), one(1);
  for (int bits = 0; bits < TestFixture::Limits::digits; ++bits) {
    const Mpfr::Precision plenty(256);
    const auto theta = static_cast<TypeParam>(this->random_.uniform(0.01, kPi));
    const Mpfr tie = this->midpoint_below(theta);
    const auto point_and_slope = [&](const Mpfr& angle) {
      const TypeParam x = this->nearest(cos(angle)), y = this->nearest(sin(angle));
      return std::array{x, y, this->nudged(this->nearest(atan2(Mpfr(y), Mpfr(x)) - angle), bits)};
    };
    const auto [x, y, slope] = point_and_slope(tie);
    this->check_signed_angle({1, slope, 3}, {x, y, -1}, {0, 0, bits % 2 == 0 ? 3.0F : -3.0F});
    const auto [w, u, half_slope] = point_and_slope(tie / two);
    this->check_quaternion_angle({half_slope, 0, 0, 1}, {u, 0, 0, w});

    const TypeParam turned = theta * this->sized(0, 3);
    const Mpfr sine = abs(sin(Mpfr(turned) / two));
    const Mpfr length = sine / this->midpoint_below(this->nearest(sine));
    this->check_from_axis_angle(
        {1, 0, this->nudged(this->nearest(sqrt(length * length - one)), bits)}, turned);
  }
}

// To first order these are exact ties between subnormals, and only the cubic term decides.
// Spec: angles.rising-precision
TYPED_TEST(Angles, BreakTheTiesOfTinyAngles) {
  for (const int multiple : {1, -1, 3, -3, 5, 7}) {
    const TypeParam tiny = static_cast<TypeParam>(multiple) * TestFixture::Limits::denorm_min();
    this->check_signed_angle({1, 0, 0}, {2, tiny, 0}, {0, 0, 1});
    this->check_quaternion_angle({0, 0, 0, 1}, {tiny, 0, 0, 4});
    this->check_from_axis_angle({0, -5, 0}, tiny);
  }
}

// Spec: op.signed_angle, op.quaternion_angle, op.from_axis_angle
TYPED_TEST(Angles, AreRightOnZeros) {
  const std::array<Vec3<TypeParam>, 4> vectors{
      {{0, -0.0, 0}, {1, -0.0, 0}, {-2, 0, -0.0}, {-0.0, 0, 3}}};
  for (const auto& a : vectors) {
    for (const auto& b : vectors) {
      for (const auto& n : vectors) this->check_signed_angle(a, b, n);
      this->check_quaternion_angle({a.x, a.y, a.z, 0}, {b.x, b.y, b.z, 0});
    }
    for (const TypeParam theta : {0.0F, -0.0F, 1.0F, -1.0F, 7.0F, 0x1p100F})
      this->check_from_axis_angle(a, theta);
  }
}

// Spec: angles.not-finite
TYPED_TEST(Angles, AreNanIfAnInputIsNotFinite) {
  constexpr TypeParam kInfinity = TestFixture::Limits::infinity();
  for (const TypeParam bad : {kInfinity, -kInfinity, -kCanonicalNan<TypeParam>}) {
    for (std::size_t at = 0; at < 9; ++at) {
      std::array<TypeParam, 9> x{1, 2, 3, 5, 7, 11, 13, 17, 19};
      x[at] = bad;
      const typename TestFixture::V a{x[0], x[1], x[2]}, b{x[3], x[4], x[5]}, n{x[6], x[7], x[8]};
      const typename TestFixture::Q q{x[0], x[1], x[2], x[3]}, r{x[4], x[5], x[6], x[7]};
      std::vector<TypeParam> results{truevec::signed_angle(a, b, n)};
      if (at < 8) results.push_back(truevec::quaternion_angle(q, r));
      if (at < 4)
        std::ranges::copy(numbers(truevec::from_axis_angle(a, x[3])), back_inserter(results));
      for (const TypeParam result : results)
        EXPECT_EQ(bits_of(result), bits_of(kCanonicalNan<TypeParam>)) << in_hex(x);
    }
  }
}

// Spec: angles.first-stage
TYPED_TEST(Angles, SeldomNeedRisingPrecision) {
  constexpr int kCount = 5000;
  std::array<int, 3> settled{};
  for (int i = 0; i < kCount; ++i) {
    const auto draw = i % 2 == 0 ? this->kDraws[0] : this->kDraws[1];
    const auto a = this->vector(draw), b = this->vector(), n = this->vector();
    const auto q = this->quaternion(), r = this->quaternion(draw);
    const auto theta = static_cast<TypeParam>(i % 3 == 0 ? (i % 16 + 1) * kPi / 2 : 9 * b.x);
    const auto count = [&](std::size_t which, const auto& result, bool is_degenerate) {
      settled[which] += result.has_value() || is_degenerate ? 1 : 0;
    };
    const bool is_zero = a == decltype(a){};
    count(0,
          scalar::signed_angle_if_certain<TypeParam>({a.x, a.y, a.z, b.x, b.y, b.z, n.x, n.y, n.z}),
          is_zero);
    count(1,
          scalar::quaternion_angle_if_certain<TypeParam>({q.x, q.y, q.z, q.w, r.x, r.y, r.z, r.w}),
          numbers(r) == std::array<TypeParam, 4>{});
    count(2, scalar::rotation_if_certain<TypeParam>({a.x, a.y, a.z}, theta), is_zero);
  }
  for (const int count : settled) EXPECT_GE(count, kCount - kCount / 500);
}

}  // namespace
}  // namespace truevec::test::angles
