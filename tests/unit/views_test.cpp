// What converts to the arguments of an array form, and what they refuse.
#include <array>
#include <vector>

#include <Vec3d.h>
#include <gmock/gmock.h>
#include <Eigen/Core>
#include <glm/glm.hpp>
#include <truevec/truevec.hpp>

struct OptedIn {
  float east, north, up;
};
template <>
inline constexpr bool truevec::enable_as_vec3<OptedIn, float> = true;

namespace truevec::test {
namespace {

template <class Element>
constexpr bool kIsRead = std::is_convertible_v<const std::vector<Element>&, Vec3Input<float>>;

struct Backwards {
  float& operator[](int index);

  float z, y, x;
};
struct View {
  double& operator[](int index);

  double* numbers;
  std::size_t count, stride;
};
struct Colour {
  float r, g, b;
};

static_assert(kIsRead<Vec3f> && kIsRead<glm::vec3> && kIsRead<geVec3d> &&
              kIsRead<Eigen::Vector3f> && kIsRead<std::array<float, 3>>);
static_assert(!kIsRead<Backwards> && !kIsRead<Colour> && !kIsRead<glm::vec4> &&
              !kIsRead<glm::ivec3> && !kIsRead<glm::dvec3> && !kIsRead<Vec3d> && !kIsRead<float>);
static_assert(kIsRead<OptedIn> && !std::is_constructible_v<Strided<Vec3d>, std::vector<View>&>);
static_assert(!std::is_convertible_v<Strided<const glm::vec3>, Vec3Output<float>>);
static_assert(!std::is_convertible_v<const std::vector<glm::vec3>&, Vec3Output<float>>);
static_assert(!std::is_convertible_v<std::vector<Vec3f>, Vec3Output<float>>,
              "the results would be lost");
static_assert(!std::is_convertible_v<Vec3f, Vec3Output<float>> &&
              !std::is_convertible_v<Vec3d, Vec3Input<float>>);
static_assert(!std::is_constructible_v<Strided<Vec3d>, std::vector<std::vector<double>>&>);

// Spec: arrays.own-types
TEST(OwnTypes, AreReadAndWrittenWhereTheyAre) {
  std::vector<glm::vec3> points{{3, 4, 0}, {0, 0, -2}};
  const std::array<geVec3d, 2> legacy{{{1, 0, 0}, {0, 1, 0}}};
  std::vector<Eigen::Vector3f> products(2);
  ASSERT_EQ(truevec::cross(points, legacy, products), Status::ok);
  EXPECT_EQ(products[0], Eigen::Vector3f(0, 0, -4));
  EXPECT_EQ(products[1], Eigen::Vector3f(2, 0, 0));
  ASSERT_EQ(truevec::normalize(points, points), Status::ok);
  EXPECT_TRUE(points[0] == glm::vec3(0.6f, 0.8f, 0) && points[1] == glm::vec3(0, 0, -1));
}

// Spec: arrays.own-types
TEST(OwnTypes, ConvertBetweenFramesAsMembersToo) {
  struct Vertex {
    glm::vec2 texture;
    glm::vec3 position;
  };
  const std::vector<Vertex> vertices{{{7, 7}, {100, 200, 300}}};
  std::vector<glm::dvec3> positions(1);
  ASSERT_EQ(convert_position({Frame("+x-z+y:100"), Frame()}, Strided(vertices, &Vertex::position),
                             positions),
            Status::ok);
  EXPECT_TRUE(positions[0] == glm::dvec3(1, -3, 2));
}

// Spec: arrays.own-types, arrays.arrangements
TEST(OwnTypes, ServeAloneByPointerAndWithAStride) {
  std::vector<glm::vec3> points{{1, 2, 3}, {7, 7, 7}, {4, 5, 6}};
  const Strided<glm::vec3> ends(points.data(), 2, 2 * sizeof(glm::vec3));
  ASSERT_EQ(truevec::subtract(ends, Eigen::Vector3f(1, 2, 3), ends), Status::ok);
  ASSERT_EQ(truevec::add({points.data(), 2}, glm::vec3(0, 0, 1), {points.data(), 2}), Status::ok);
  ASSERT_EQ(truevec::subtract({}, points, points), Status::ok);
  EXPECT_TRUE(points == (std::vector<glm::vec3>{{0, 0, -1}, {-7, -7, -8}, {-3, -3, -3}}));
}

// Spec: arrays.arrangements
TEST(OneAgainstMany, ReadsTheVectorBeforeItIsOverwritten) {
  std::vector<Vec3f> points(600, {1, 2, 3});
  ASSERT_EQ(subtract(points, points[0], points), Status::ok);
  EXPECT_THAT(points, testing::Each(Vec3f{}));
  std::array<float, 2> heights{};
  ASSERT_EQ(dot(std::vector<Vec3f>{{1, 2, 3}, {4, 5, 6}}, {0, 1, 0}, heights), Status::ok);
  EXPECT_THAT(heights, testing::ElementsAre(2, 5));
}

class Separated : public testing::Test {
 protected:
  void TearDown() override { EXPECT_THAT(floats, testing::Each(7)); }

  std::span<float> at(std::size_t start, std::size_t count = 4) {
    return std::span(floats).subspan(start, count);
  }

  std::vector<float> floats = std::vector<float>(40, 7);
  ComponentArrays<float> in{at(0), at(4), at(8)};
};

// Spec: arrays.lengths
TEST_F(Separated, RefusesAComponentOfAnotherLength) {
  for (std::size_t odd = 0; odd < 3; ++odd) {
    const auto part = [&](std::size_t axis) { return at(20 + 4 * axis, axis == odd ? 3 : 4); };
    const ComponentArrays uneven{part(0), part(1), part(2)};
    EXPECT_EQ(negate(uneven, in), Status::different_lengths);
    EXPECT_EQ(negate(in, uneven), Status::different_lengths);
    EXPECT_EQ(negate({1, 2, 3}, uneven), Status::different_lengths);
    EXPECT_EQ(length(uneven, at(0)), Status::different_lengths);
  }
}

// Spec: arrays.overlap
TEST_F(Separated, RefusesOutputsThatOverlapEachOtherOrAnotherComponent) {
  const std::vector<std::array<std::size_t, 3>> starts{
      {20, 20, 28}, {20, 24, 27}, {20, 24, 17}, {4, 24, 28}, {8, 24, 28}, {20, 0, 28},
      {20, 8, 28},  {20, 24, 0},  {20, 24, 4},  {1, 24, 28}, {20, 5, 28}, {20, 24, 9}};
  for (const auto [x, y, z] : starts)
    EXPECT_EQ(negate(in, ComponentArrays{at(x), at(y), at(z)}), Status::partial_overlap)
        << x << ' ' << y << ' ' << z;
  for (const std::size_t start : {1U, 5U, 9U})
    EXPECT_EQ(length(in, at(start)), Status::partial_overlap);
}

// Spec: arrays.overlap
TEST_F(Separated, RefusesPackedVectorsOverItAndAShortStride) {
  EXPECT_EQ(negate(in, Strided<Vec3f>(floats.data(), 4, 12)), Status::partial_overlap);
  EXPECT_EQ(negate(Strided<Vec3f>(floats.data(), 4, 12), in), Status::partial_overlap);
  EXPECT_EQ(negate({1, 2, 3}, Strided<Vec3f>(floats.data(), 4, 8)), Status::short_stride);
}

}  // namespace
}  // namespace truevec::test
