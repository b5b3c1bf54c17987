// Source that was written before there were doubles keeps compiling, with the same types.
#include <algorithm>
#include <array>
#include <vector>

#include <gtest/gtest.h>
#include <truevec/oracle.hpp>
#include <truevec/truevec.hpp>

#include "support/float_modes.hpp"

// A program's own arithmetic on truevec's types.
namespace own {

using truevec::Vec3;
using truevec::Vec3d;

Vec3d operator+(Vec3d /*a*/, Vec3d /*b*/) { return {7, 7, 7}; }

template <class T>
T dot(Vec3<T> /*a*/, Vec3<T> /*b*/) {
  return 7;
}

int length(auto /*v*/) { return 7; }
int distance(const auto& /*a*/, const auto& /*b*/) { return 7; }
int operator-(const auto& /*a*/, const Vec3d& /*b*/) { return 7; }
template <class V>
requires(sizeof(V) > 1) int cross(V /*a*/, V /*b*/) { return 7; }

TEST(ReleasedSpellings, AProgramsOwnFunctionsForDoublesStillWin) {
  const Vec3d v{1, 2, 3};
  EXPECT_EQ(v + v, (Vec3d{7, 7, 7}));
  EXPECT_EQ(dot(v, v), 7);
  EXPECT_EQ((std::array{length(v), distance(v, v), v - v, cross(v, v)}), (std::array{7, 7, 7, 7}));
}

}  // namespace own

namespace truevec {
namespace {

template <class Expected, class Actual>
Expected exactly(Actual value) {
  static_assert(std::is_same_v<Expected, Actual>);
  return value;
}

TEST(ReleasedSpellings, BareBracesAreFloats) {
  EXPECT_EQ(exactly<float>(dot({1, 2, 3}, {4, 5, 6})), 32);
  EXPECT_EQ(exactly<float>(dot({.5, .25, .125}, {4, 4, 8})), 4);
  EXPECT_EQ(exactly<float>(dot({}, {})), 0);
  EXPECT_EQ(exactly<Vec3f>(scale({1, 2, 3}, 2)), (Vec3f{2, 4, 6}));
  EXPECT_EQ(exactly<Vec3f>(scale({2, 4, 6}, .5f)), (Vec3f{1, 2, 3}));
  EXPECT_TRUE(is_normalized({1, 0, 0}, .1f));
}

TEST(ReleasedSpellings, FunctionsHaveAddresses) {
  float (*const single)(Vec3f, Vec3f) = &dot;
  Status (*const array)(Vec3Input<float>, FloatArgument, Vec3Output<float>) = &scale;
  const auto exact = &oracle::dot;
  const std::array predicates{&nearly_equal, &within_cone};
  std::vector<Vec3f> vs{{1, 2, 3}};
  EXPECT_EQ(single(vs[0], vs[0]), 14);
  EXPECT_EQ(exact(vs[0], vs[0]).rounded<float>(), 14);
  EXPECT_EQ(array(vs, 2, vs), Status::ok);
  EXPECT_TRUE(predicates[0](vs[0], {2, 4, 6}, 0));
  EXPECT_FALSE((&is_normalized)(vs[0], 1));
  EXPECT_TRUE(std::all_of(vs.begin(), vs.end(), is_valid));
  EXPECT_TRUE(std::ranges::all_of(vs, truevec::is_valid));
}

TEST(ReleasedSpellings, ArraysTakeBraces) {
  std::vector<Vec3f> vs{{3, 4, 0}};
  std::vector<float> out(1);
  EXPECT_EQ(dot(vs, {1, 2, 3}, out), Status::ok);
  EXPECT_EQ(out[0], 11);
  EXPECT_EQ(length(vs, {out.data(), 1}), Status::ok);
  EXPECT_EQ(normalize({vs.data(), 1}, {vs.data(), 1}), Status::ok);
  EXPECT_EQ(vs[0], (Vec3f{0.6f, 0.8f, 0}));
  EXPECT_EQ(normalize({}, {}), Status::ok);
}

TEST(Doubles, OneVec3dMakesACallDoubles) {
  const Vec3d d{1, 0x1p-40, 0};
  EXPECT_EQ(exactly<double>(dot(d, {1, 1, 3})), 1 + 0x1p-40);
  EXPECT_EQ(exactly<double>(dot({1, 1, 3}, d)), 1 + 0x1p-40);
  EXPECT_EQ(exactly<Vec3d>(scale(d, 0.1)).x, 0.1);
  EXPECT_EQ(exactly<double>(f64::dot({0.1, 0, 0}, {1, 0, 0})), 0.1);
  double (*const single)(Vec3d, Vec3d) = &f64::dot;
  EXPECT_EQ(single(d, {1, 1, 3}), 1 + 0x1p-40);
  EXPECT_TRUE(std::ranges::all_of(std::array{d}, f64::is_valid));
  EXPECT_TRUE(f64::is_normalized({1.0004, 0, 0}) && !f64::is_normalized({1.0006, 0, 0}));
}

// Spec: contract.aliasing
TEST(Doubles, OperatorsAreTheOperations) {
  Vec3d v{1, 2, 3};
  EXPECT_EQ(v + v * 2 - 4.0 * -v, (Vec3d{7, 14, 21}));
  EXPECT_EQ(v += v, (Vec3d{2, 4, 6}));
  EXPECT_EQ(v *= v.x, (Vec3d{4, 8, 12}));
  EXPECT_EQ((v -= {1, 1, 1}), (Vec3d{3, 7, 11}));
}

template <class A, class B>
constexpr bool kHasDot = requires(A a, B b) {
  dot(a, b);
};
template <class V, class S>
constexpr bool kScales = requires(V v, S s) {
  scale(v, s);
};
template <class V, class S>
constexpr bool kScalesArray = requires(std::vector<V> vs, S s) {
  scale(vs, s, vs);
};

// Spec: contract.no-narrowing
TEST(Doubles, NothingNarrowsAndFormatsDoNotMix) {
  EXPECT_TRUE((kHasDot<Vec3d, Vec3d> && kScales<Vec3d, float> && kScalesArray<Vec3d, int>));
  EXPECT_TRUE(
      (kScalesArray<Vec3f, std::vector<float>> && kScalesArray<Vec3d, std::vector<double>>));
  EXPECT_FALSE((kHasDot<Vec3f, Vec3d> || kHasDot<Vec3d, Vec3f>));
  EXPECT_FALSE((kScales<Vec3f, double> || kScales<Vec3d, long double>));
  EXPECT_FALSE((kScalesArray<Vec3f, double> || kScalesArray<Vec3d, long double>));
  EXPECT_FALSE(
      (kScalesArray<Vec3f, std::vector<double>> || kScalesArray<Vec3d, std::vector<float>>));
}

// Spec: contract.no-narrowing, contract.float-state
TEST(Doubles, AScalarConvertsAlikeInAnyMode) {
  const auto converted = [](auto number) {
    const volatile auto at_run_time = number;
    const test::ScopedFloatMode mode(FE_DOWNWARD, test::kFlushBits.back());
    const volatile auto value = DoubleArgument(decltype(number){at_run_time}).value;
    return std::bit_cast<std::uint64_t>(double{value});
  };
  EXPECT_EQ(converted(0U), 0U);
  EXPECT_EQ(converted(-0x3p-149f), std::bit_cast<std::uint64_t>(-0x3p-149));
  EXPECT_EQ(converted((std::int64_t{1} << 53) + 3), std::bit_cast<std::uint64_t>(0x1p53 + 4));
  EXPECT_EQ(converted(UINT64_MAX), std::bit_cast<std::uint64_t>(0x1p64));
}

}  // namespace
}  // namespace truevec
