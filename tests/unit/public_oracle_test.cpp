// The oracle as users call it.
#include <cfloat>
#include <limits>

#include <gtest/gtest.h>
#include <truevec/oracle.hpp>
#include <truevec/truevec.hpp>

#include "support/float_modes.hpp"

namespace truevec {
namespace {

template <class Float, template <class> class Shape>
Shape<Float> rounded_shape(const Shape<oracle::Real>& exact) {
  return oracle::each_number(exact, [](const oracle::Real& x) { return x.rounded<Float>(); });
}

template <class T>
void expect_the_librarys_conversions() {
  const Frame from("+x-z+y:100"), to("+y+x+z:5000/127"), body_from("ned"), body_to("unity");
  const Conversion c(from, to);
  const Vec3<T> a{1, -2, 3}, b{5, 7, 11}, d{13, 17, -19};
  const Vec3d origin{0.1, 0.2, 0.3};
  const Quaternion<T> q{1, 2, 3, 5};
  const Transform<T> t{{a, b, d}, b};
// NOLINTBEGIN(bugprone-macro-parentheses): the name is that of a template.
#define EXPECT_AGREEMENT(name, shape)                                            \
  EXPECT_EQ(rounded_shape<T>(oracle::name(from, to, shape)), name<T>(c, shape)); \
  EXPECT_TRUE(oracle::name(from, to, oracle::exactly(shape)) == oracle::name(from, to, shape))
  // NOLINTEND(bugprone-macro-parentheses)
  EXPECT_AGREEMENT(convert_position, a);
  EXPECT_AGREEMENT(convert_direction, a);
  EXPECT_AGREEMENT(convert_axial, a);
  EXPECT_AGREEMENT(convert_extents, a);
  EXPECT_AGREEMENT(convert_box, (Box<T>{a, b}));
  EXPECT_AGREEMENT(convert_triangle, (Triangle<T>{a, b, d}));
  EXPECT_AGREEMENT(convert_quaternion, q);
  EXPECT_AGREEMENT(convert_matrix, t.matrix);
  EXPECT_AGREEMENT(convert_transform, t);
#undef EXPECT_AGREEMENT
  EXPECT_EQ(rounded_shape<T>(oracle::convert_to_local(from, to, a, origin)),
            convert_to_local<T>(c, a, origin));
  EXPECT_EQ(rounded_shape<T>(oracle::convert_to_world(from, to, a, Vec3f{5, 7, 11})),
            convert_to_world<T>(c, a, Vec3f{5, 7, 11}));
  EXPECT_EQ(oracle::convert_distance(from, to, a.z).template rounded<T>(),
            convert_distance(c, a.z));
  EXPECT_EQ(oracle::convert_area(from, to, a.z).template rounded<T>(), convert_area(c, a.z));
  EXPECT_EQ(rounded_shape<T>(oracle::convert_attitude(from, to, body_from, body_to, q)),
            convert_attitude(c, Conversion(body_from, body_to), q));
}

TEST(PublicOracle, ConvertsAsTheLibraryDoes) {
  expect_the_librarys_conversions<float>();
  expect_the_librarys_conversions<double>();
}

TEST(PublicOracle, RoundsAVectorInEachDirection) {
  const Vec3<oracle::Real> exact = oracle::add({1, -1, 2}, {0x1p-30f, -0x1p-30f, 0});
  EXPECT_EQ(oracle::rounded<float>(exact), (Vec3f{1, -1, 2}));
  EXPECT_EQ(oracle::rounded<float>(exact, oracle::Rounding::up), (Vec3f{1 + 0x1p-23f, -1, 2}));
  EXPECT_EQ(oracle::rounded<float>(exact, oracle::Rounding::down), (Vec3f{1, -1 - 0x1p-23f, 2}));
}

TEST(PublicOracle, RoundsEachShape) {
  constexpr auto kUp = oracle::Rounding::up;
  const Quaternion<float> q{1, 2, 3, 5};
  const Transform<float> x{{{1, -2, 3}, {5, 7, 11}, {13, 17, -19}}, {0.1f, 0.2f, 0.3f}};
  const Matrix4<float> a{{1, -2, 3, 4}, {5, 7, 11, 0}, {13, 17, -19, 6}, {8, 9, 10, 12}};
  const auto expect_each_rounded_up = [](const auto& exact) {
    const auto up = [](const oracle::Real& real) { return real.rounded<float>(kUp); };
    EXPECT_EQ(oracle::rounded<float>(exact, kUp), oracle::each_number(exact, up));
  };
  expect_each_rounded_up(oracle::quaternion_inverse(q));
  expect_each_rounded_up(oracle::transform_inverse(x));
  expect_each_rounded_up(oracle::matrix4_inverse(a));
  const Box<float> box{{-1, 0.7f, 2}, {3, 4, 5}};
  EXPECT_EQ(oracle::rounded_outward<float>(oracle::transform_box_outward(x, box)),
            transform_box_outward(x, box));
}

TEST(PublicOracle, TakesDoublesOverTheirWholeRange) {
  namespace f64 = oracle::f64;
  const auto in_floats = &oracle::length;  // Doubles must not overload it.
  EXPECT_EQ(in_floats({3, 4, 0}).rounded<float>(), 5);
  EXPECT_EQ(f64::length({0x3p1021, 0x4p1021, 0}).rounded<double>(), 0x5p1021);
  EXPECT_EQ(f64::length({0x3p-1074, 0x4p-1074, 0}).rounded<double>(), 0x5p-1074);
  // atan(t) is a hair below t, and the last t is midway between two subnormals.
  const oracle::Real tiny = f64::angle({1, 0, 0}, {1, 0x1p-1000, 0});
  EXPECT_EQ(tiny.rounded<double>(), 0x1p-1000);
  EXPECT_EQ(tiny.rounded<double>(oracle::Rounding::down), 0x1.fffffffffffffp-1001);
  EXPECT_EQ(f64::angle({1, 0, 0}, {2, 0x3p-1074, 0}).rounded<double>(), 0x1p-1074);
  // The cosine is 3/5, which is between these two doubles.
  EXPECT_TRUE(f64::within_cone({1, 0, 0}, {3, 4, 0}, 0x1.3333333333333p-1));
  EXPECT_FALSE(f64::within_cone({1, 0, 0}, {3, 4, 0}, 0x1.3333333333334p-1));
  EXPECT_FALSE(f64::within_cone({1, 0, 0}, {1, 0x1p-1074, 0}, 1));
  EXPECT_FALSE(f64::within_cone({1, 0, 0}, {-0x1p-1074, DBL_MAX, 0}, 0));
}

TEST(PublicOracle, KeepsASubnormalInAnyMode) {
  oracle::Real exact;
  {
    const test::ScopedFloatMode mode(FE_UPWARD, test::kFlushBits.back());
    exact = oracle::convert_distance(Frame(), Frame("+x+y+z:3"), 0x1p-149f);
  }
  EXPECT_EQ(exact.rounded<float>(), 0x3p-149f);
}

TEST(PublicOracle, MeasuresErrorsInUlps) {
  constexpr float kInfinity = std::numeric_limits<float>::infinity();
  constexpr float kNan = std::numeric_limits<float>::quiet_NaN();
  const oracle::Real sum = oracle::dot(Vec3f{1, 0x1p-25f, 0}, Vec3f{1, 1, 1});
  EXPECT_EQ(sum.error_in_ulps(1.0f), 0.25);
  EXPECT_EQ(sum.error_in_ulps(1 + 0x1p-22f), 1.75);
  EXPECT_EQ(sum.error_in_ulps(1.0), 0x1p27);
  EXPECT_EQ(sum.error_in_ulps(kInfinity), kInfinity);
  EXPECT_EQ(sum.error_in_ulps(kNan), kInfinity);
  EXPECT_EQ(oracle::length({0, 0, 0}).error_in_ulps(0x3p-149f), 3);

  const oracle::Real overflow = oracle::dot(Vec3f{FLT_MAX, 0, 0}, Vec3f{2, 0, 0});
  EXPECT_EQ(overflow.error_in_ulps(kInfinity), 0);
  EXPECT_EQ(overflow.error_in_ulps(-kInfinity), kInfinity);
  const oracle::Real nan = oracle::angle({0, 0, 0}, {1, 0, 0});
  EXPECT_EQ(nan.error_in_ulps(-kNan), 0);
  EXPECT_EQ(nan.error_in_ulps(kInfinity), kInfinity);
  EXPECT_EQ(nan.error_in_ulps(0.0f), kInfinity);
}

}  // namespace
}  // namespace truevec
