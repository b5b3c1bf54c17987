// How quaternions and matrices are passed: operators, other libraries' types, and arrays.
#include <array>
#include <vector>

#include <gtest/gtest.h>
#include <Eigen/Geometry>
#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x3.hpp>
#include <truevec/truevec.hpp>

namespace shapes_test {

struct RealFirst {
  float w, x, y, z;
};
struct Sixteen {
  std::array<float, 16> numbers;
};

}  // namespace shapes_test

template <>
inline constexpr bool truevec::enable_as<shapes_test::Sixteen, truevec::Matrix4<float>> = true;

namespace shapes_test {
namespace {

using namespace truevec;

// A quarter turn about z, of length 2^(3/2), and a matrix that is not symmetric.
constexpr Quaternion<float> kQuarterTurn{0, 0, 2, 2};
constexpr Matrix3<float> kShear{{1, 0, 0}, {2, 1, 0}, {0, 0, 4}};

template <class T>
void expect_operators_to_be_operations() {
  const Vec3<T> v{1, 2, 3};
  Quaternion<T> q{0, 0, 2, 2};
  Matrix3<T> m{{1, 0, 0}, {2, 1, 0}, {0, 0, 4}};
  const Matrix3<T> swap{{0, 1, 0}, {1, 0, 0}, {0, 0, 1}};
  Transform<T> x{m, {10, 20, 30}};
  Matrix4<T> a{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {1, 2, 3, 1}};
  const Matrix4<T> twice{{2, 0, 0, 0}, {0, 2, 0, 0}, {0, 0, 2, 0}, {0, 0, 0, 1}};
  EXPECT_EQ((std::array{v / 2, q * v, m * v, x * v}),
            (std::array<Vec3<T>, 4>{{{0.5, 1, 1.5}, {-2, 1, 3}, {5, 2, 12}, {15, 22, 42}}}));
  EXPECT_EQ((q *= {1, 0, 0, 0}), (Quaternion<T>{2, 2, 0, 0}));
  EXPECT_EQ(m *= swap, (Matrix3<T>{{2, 1, 0}, {1, 0, 0}, {0, 0, 4}}));
  EXPECT_EQ((x *= {swap, v}), (Transform<T>{m, {15, 22, 42}}));
  EXPECT_EQ(project_point(twice * a, v), (Vec3<T>{4, 8, 12}));
  EXPECT_EQ(project_point(a *= twice, v), (Vec3<T>{3, 6, 9}));
}

TEST(Shapes, OperatorsAreTheOperationsWithTheRightFactorFirst) {
  expect_operators_to_be_operations<float>();
  expect_operators_to_be_operations<double>();
}

TEST(Shapes, SingleCallsTakeOtherLibrariesTypes) {
  const Vec3f turned{-2, 1, 3};
  EXPECT_EQ(truevec::rotate(glm::quat(2, 0, 0, 2), glm::vec3(1, 2, 3)), turned);
  EXPECT_EQ(truevec::rotate(Eigen::Quaternionf(2, 0, 0, 2), Eigen::Vector3f(1, 2, 3)), turned);
  EXPECT_EQ(truevec::rotate({0, 0, 2, 2}, {1, 2, 3}), turned);
  EXPECT_EQ(truevec::rotate(glm::dquat(2, 0, 0, 2), {1, 2, 3}), (Vec3d{-2, 1, 3}));
  EXPECT_EQ(truevec::dot(glm::vec3(1, 2, 3), std::array<float, 3>{4, 5, 6}), 32);
  EXPECT_EQ(truevec::length(Eigen::Vector3d(3, 4, 12)), 13);

  const Eigen::Affine3f moved(Eigen::Translation3f(10, 20, 30));
  EXPECT_EQ(truevec::project_point(moved, turned), (Vec3f{8, 21, 33}));
  EXPECT_EQ(truevec::transform_point(Eigen::AffineCompact3f(moved), turned), (Vec3f{8, 21, 33}));
  EXPECT_EQ(layout_cast<glm::mat3>(kShear)[1][0], 2);
  EXPECT_EQ(layout_cast<Eigen::Matrix3f>(kShear)(0, 1), 2);
}

TEST(Shapes, SingleConversionsTakeOtherLibrariesTypes) {
  const Conversion c(Frame("ros"), Frame("opengl"));
  const Vec3f seen{-2, 3, -1};
  EXPECT_EQ(convert_position(c, glm::vec3(1, 2, 3)), seen);
  EXPECT_EQ(convert_direction<float>(c, Eigen::Vector3d(1, 2, 3)), seen);
  EXPECT_EQ(convert_to_local<float>(c, glm::dvec3(2, 3, 4), Vec3f{1, 1, 1}), seen);
  EXPECT_EQ(convert_to_world(c, glm::vec3(1, 2, 3), glm::dvec3(1, 1, 1)), (Vec3d{-1, 4, 0}));
  EXPECT_EQ(convert_quaternion(c, glm::quat(4, 1, 2, 3)), (Quaternion<float>{-2, 3, -1, 4}));
  const glm::mat4x3 moved({1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {1, 2, 3});
  EXPECT_EQ(convert_transform(c, moved).translation, seen);
}

TEST(Shapes, ArraysTakeOtherLibrariesTypesInPlace) {
  std::vector<glm::quat> turns(40, glm::quat(2, 0, 0, 2));
  std::vector<Eigen::Matrix3f> matrices(40);
  ASSERT_EQ(truevec::quaternion_to_matrix(turns, matrices), Status::ok);
  EXPECT_EQ(matrices[39] * Eigen::Vector3f(1, 2, 3), Eigen::Vector3f(-2, 1, 3));
  ASSERT_EQ(truevec::quaternion_product(turns, Eigen::Quaternionf(0, 1, 0, 0), turns), Status::ok);
  EXPECT_EQ(turns, std::vector(40, glm::quat(0, 2, 2, 0)));
}

TEST(Shapes, ArraysTakeMembersAndOneShapeForAll) {
  struct Body {
    Quaternion<float> attitude;
    Vec3f axis;
    Sign side;
  };
  std::vector<Body> bodies(40, {kQuarterTurn, {1, 2, 3}, Sign::zero});
  const Strided axes(bodies, &Body::axis);
  ASSERT_EQ(truevec::rotate(Strided(bodies, &Body::attitude), axes, axes), Status::ok);
  ASSERT_EQ(transform_vector(kShear, axes, axes), Status::ok);
  EXPECT_EQ(bodies[39].axis, (Vec3f{0, 1, 12}));
  ASSERT_EQ(truevec::rotate({0, 0, 1, 0}, axes, axes), Status::ok);
  EXPECT_EQ(bodies[39].axis, (Vec3f{0, -1, 12}));
  bodies[1].axis.z = -1;
  ASSERT_EQ(
      orientation(Vec3f{}, Vec3f{1, 0, 0}, Vec3f{0, 1, 0}, axes, Strided(bodies, &Body::side)),
      Status::ok);
  EXPECT_EQ(bodies[0].side, Sign::positive);
  EXPECT_EQ(bodies[1].side, Sign::negative);
}

TEST(Shapes, ABadArrayIsRefusedBeforeAnythingIsWritten) {
  std::vector<Quaternion<float>> turns(3, kQuarterTurn);
  const std::span all(turns);
  EXPECT_EQ(quaternion_inverse(all, all.first(2)), Status::different_lengths);
  EXPECT_EQ(quaternion_inverse(all.first(2), all.last(2)), Status::partial_overlap);
  EXPECT_EQ(quaternion_inverse(all, Strided<Quaternion<float>>(turns.data(), 3, 12)),
            Status::short_stride);
  EXPECT_EQ(turns, std::vector(3, kQuarterTurn));
}

template <class T, class Shape>
constexpr bool kPassesAs = std::convertible_to<std::vector<T>&, ShapeInput<Shape>> ||
                           std::convertible_to<std::vector<T>&, ShapeOutput<Shape>> ||
                           std::convertible_to<T, typename detail::Ways<Shape>::Single>;

template <class Shape, class... Types>
constexpr std::array<bool, sizeof...(Types)> kWhichPassAs{kPassesAs<Types, Shape>...};

// Spec: arrays.shapes
TEST(Shapes, OnlyACertainLayoutCompiles) {
  using RowMajor = Eigen::Matrix<float, 3, 3, Eigen::RowMajor>;
  EXPECT_EQ((kWhichPassAs<Quaternion<float>, glm::quat, RealFirst, std::array<float, 4>,
                          Eigen::Vector4f, glm::dquat, Eigen::AngleAxisf>),
            (std::array{true, false, false, false, false, false}));
  EXPECT_EQ(
      (kWhichPassAs<Matrix3<float>, glm::mat3, RowMajor, std::array<float, 9>, Eigen::Array33f>),
      (std::array{true, false, false, true}));
  EXPECT_EQ((kWhichPassAs<Transform<float>, glm::mat4x3, glm::mat3x4, Eigen::Affine3f,
                          Eigen::Matrix<float, 4, 3>>),
            (std::array{true, false, false, false}));
  EXPECT_EQ(
      (kWhichPassAs<Matrix4<float>, glm::mat4, Sixteen, std::array<float, 16>, Eigen::Matrix4d>),
      (std::array{true, true, false, false}));
}

}  // namespace
}  // namespace shapes_test
