// What compiles against the public headers, and what must not.
#include <array>
#include <vector>

#include <gtest/gtest.h>
#include <truevec/truevec.hpp>

#include "support/float_modes.hpp"

namespace truevec {
namespace {

template <class S>
constexpr std::array kAccepted{requires(Vec3f v, S s){scale(v, s);
}
, requires(Vec3f v, S s) { add_scaled(v, v, s); }
, requires(Vec3f v, S s) { lerp(v, v, s); }
, requires(Vec3f v, S s) { reflect_scaled(v, v, s); }
, requires(Vec3f v, S s) { is_normalized(v, s); }
, requires(Vec3f v, S s) { nearly_equal(v, v, s); }
, requires(Vec3f v, S s) { within_cone(v, v, s); }
, requires(Vec3f v, S s) { (v * s); }
, requires(Vec3f v, S s) { (s * v); }
, requires(Vec3f v, S s) { v *= s; }
, requires(std::span<Vec3f> v, S s) { scale(v, s, v); }
, requires(std::span<Vec3f> v, S s) { lerp(v, v, s, v); }
,
};  // namespace truevec

// Spec: contract.no-narrowing
TEST(Interface, AScalarMayBeAFloatOrAnIntegerButNotADouble) {
  for (std::size_t i = 0; i < kAccepted<float>.size(); ++i) {
    EXPECT_TRUE(kAccepted<float>[i] && kAccepted<int>[i] && kAccepted<std::size_t>[i]) << i;
    EXPECT_FALSE(kAccepted<double>[i] || kAccepted<long double>[i]) << i;
  }
  EXPECT_FALSE((std::is_convertible_v<Vec3d, Vec3f>));
}

// Spec: contract.no-narrowing
TEST(Interface, AnIntegerBecomesTheNearestFloatInAnyMode) {
  const test::ScopedFloatMode mode(FE_UPWARD, 0);
  const auto converted = [](auto number) {
    const volatile auto at_run_time = number;
    return FloatArgument(+at_run_time).value;
  };
  EXPECT_EQ(converted(0), 0);
  EXPECT_EQ(converted(16777215), 16777215.0f);
  EXPECT_EQ(converted(16777217), 0x1p24f);
  EXPECT_EQ(converted(-16777219), -0x1.000004p24f);
  EXPECT_EQ(converted(33554433), 0x1p25f);
  EXPECT_EQ(converted(33554435), 0x1.000002p25f);
  EXPECT_EQ(converted(INT64_MIN), -0x1p63f);
  EXPECT_EQ(converted(UINT64_MAX), 0x1p64f);
}

TEST(Interface, BracesAndContainersConvert) {
  EXPECT_EQ(dot({1, 2, 3}, {4, 5, 6}), 32);
  const std::vector<Vec3f> vectors{{3, 4, 0}, {0, 5, 12}};
  std::array<float, 2> lengths{};
  ASSERT_EQ(length(vectors, lengths), Status::ok);
  EXPECT_EQ(lengths, (std::array<float, 2>{5, 13}));
  EXPECT_EQ(length({}, {}), Status::ok);
}

// Spec: contract.aliasing
TEST(Interface, OperatorsAreTheOperations) {
  Vec3f v{1, 2, 3};
  EXPECT_EQ(v + v * 2 - 4 * -v, (Vec3f{7, 14, 21}));
  EXPECT_EQ(v += v, (Vec3f{2, 4, 6}));
  EXPECT_EQ(v *= v.x, (Vec3f{4, 8, 12}));
  EXPECT_EQ((v -= {1, 1, 1}), (Vec3f{3, 7, 11}));
  v = cross(v, {1, 0, 0});
  EXPECT_EQ(v, (Vec3f{0, 11, -7}));
}

// Spec: op.is_normalized
TEST(Interface, TheDefaultToleranceIsHalfAThousandth) {
  EXPECT_TRUE(is_normalized({1 + 4194 * 0x1p-23f, 0, 0}));  // 0.0005 is 4194.3 of these units.
  EXPECT_FALSE(is_normalized({1 + 4195 * 0x1p-23f, 0, 0}));
}

}  // namespace
}  // namespace truevec
