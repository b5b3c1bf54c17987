// The forms of the sums over whole arrays, their errors and their limits.
#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>
#include <vector>

#include <gtest/gtest.h>
#include <glm/vec3.hpp>
#include <truevec/oracle.hpp>
#include <truevec/truevec.hpp>

// A program that was written before truevec had these names.
namespace own_sums {

using truevec::Vec3f;

int sum(const Vec3f& /*a*/, const Vec3f& /*b*/) { return 7; }
int sum(std::span<const Vec3f> /*vectors*/, Vec3f& /*out*/) { return 7; }
int sum(const auto& /*vectors*/) { return 7; }
int mean(const auto& /*in*/, auto&& /*out*/) { return 7; }

// Spec: sums.names
TEST(SumForms, AProgramsOwnSumAndMeanStillWin) {
  std::vector<Vec3f> vs(2);
  EXPECT_EQ((std::array{sum(vs[0], vs[1]), sum(vs, vs[0]), sum(vs), mean(vs, vs[0])}),
            (std::array{7, 7, 7, 7}));
}

}  // namespace own_sums

namespace truevec::sum_forms {
namespace {

constexpr double kLargest = std::numeric_limits<double>::max();
constexpr double kInfinite = std::numeric_limits<double>::infinity();
constexpr std::array<Vec3f, 4> kVertices{{{0.1f, 2, 3}, {4, 0.5f, 6}, {7, 9, 0.3f}, {-1, 5, 8}}};
constexpr std::array kIndices{0, 2, 1, 0, 1, 3, 1, 2, 3, 2, 0, 3};

std::vector<Vec3f> listed_corners() {
  std::vector<Vec3f> corners(kIndices.size());
  std::ranges::transform(kIndices, corners.begin(),
                         [](int i) { return kVertices.at(static_cast<std::size_t>(i)); });
  return corners;
}

void expect_the_tetrahedron(Vec3Input<float> vertices, IndexInput indices) {
  float area = 0, volume = 0;
  Vec3f centroid{}, total{};
  EXPECT_EQ(mesh_area(vertices, indices, area), Status::ok);
  EXPECT_EQ(mesh_volume(vertices, indices, volume), Status::ok);
  EXPECT_EQ(mesh_centroid(vertices, indices, centroid), Status::ok);
  EXPECT_EQ(sum(vertices, total), Status::ok);
  EXPECT_EQ(area, oracle::mesh_area(listed_corners()).rounded<float>());
  EXPECT_EQ(volume, oracle::mesh_volume(listed_corners()).rounded<float>());
  EXPECT_EQ(centroid, oracle::rounded<float>(oracle::mesh_centroid(listed_corners())));
  EXPECT_EQ(total, oracle::rounded<float>(oracle::sum(kVertices)));
}

template <class Index>
std::vector<Index> indices_as() {
  return {kIndices.begin(), kIndices.end()};
}

// Spec: sums.forms
TEST(SumForms, IndicesAreOfAnyIntegerType) {
  expect_the_tetrahedron(kVertices, indices_as<std::uint8_t>());
  expect_the_tetrahedron(kVertices, indices_as<std::int16_t>());
  expect_the_tetrahedron(kVertices, indices_as<std::uint16_t>());
  expect_the_tetrahedron(kVertices, indices_as<std::uint32_t>());
  expect_the_tetrahedron(kVertices, indices_as<std::int64_t>());
  expect_the_tetrahedron(kVertices, {kIndices.data(), kIndices.size()});
  struct Corner {
    int normal, position;
  };
  std::array<Corner, kIndices.size()> corners{};
  std::ranges::transform(kIndices, corners.begin(), [](int i) { return Corner{-1, i}; });
  expect_the_tetrahedron(kVertices, Strided(corners, &Corner::position));
}

// Spec: sums.forms
TEST(SumForms, VectorsAreInAnyArrangement) {
  std::vector<glm::vec3> foreign;
  std::vector<float> xs, ys, zs;
  std::array<char, 1 + 4 * 13> unaligned{};
  for (const Vec3f& v : kVertices) {
    std::memcpy(&unaligned.at(1 + 13 * xs.size()), &v, sizeof v);
    foreign.emplace_back(v.x, v.y, v.z);
    xs.push_back(v.x);
    ys.push_back(v.y);
    zs.push_back(v.z);
  }
  expect_the_tetrahedron(foreign, kIndices);
  expect_the_tetrahedron(ComponentArrays{xs, ys, zs}, kIndices);
  expect_the_tetrahedron(Strided<const Vec3f>(&unaligned[1], 4, 13), kIndices);

  const Vec3f expected = oracle::rounded<float>(oracle::mean(kVertices));
  EXPECT_EQ(mean(Strided(kVertices, &Vec3f::y), ys[0]), Status::ok);
  EXPECT_EQ(ys[0], expected.y);
  EXPECT_EQ(mean(foreign, foreign[0]), Status::ok);  // The output is one of the inputs.
  EXPECT_EQ(layout_cast<Vec3f>(foreign[0]), expected);
  EXPECT_EQ(sum(kVertices[1], foreign[0]), Status::ok);
  EXPECT_EQ(layout_cast<Vec3f>(foreign[0]), kVertices[1]);
}

template <class In, class Out>
constexpr bool kSums = requires(std::vector<In> in, Out& out) {
  sum(in, out);
};

// Spec: sums.forms
TEST(SumForms, FormatsDoNotMix) {
  EXPECT_TRUE((kSums<float, float> && kSums<double, double> && kSums<glm::dvec3, Vec3d>));
  EXPECT_FALSE((kSums<double, float> || kSums<Vec3d, Vec3f> || kSums<Vec3f, float> ||
                kSums<float, const float>));
  EXPECT_FALSE((std::is_convertible_v<std::vector<float>, IndexInput>));
}

// Spec: sums.status
TEST(SumForms, BadArraysWriteNothing) {
  const std::vector<Vec3f> many(70000);
  const std::vector<float> three(3), six(6);
  float number = 7;
  Vec3f vector{7, 7, 7};
  EXPECT_EQ(mesh_area(kVertices, number), Status::incomplete_triangle);
  EXPECT_EQ(mesh_volume(kVertices, std::array{0, 1}, number), Status::incomplete_triangle);
  EXPECT_EQ(mesh_area(kVertices, std::array{0, 1, 2, 1, 2, 4}, number), Status::index_out_of_range);
  EXPECT_EQ(mesh_centroid(kVertices, std::array{-1, 1, 2}, vector), Status::index_out_of_range);
  EXPECT_EQ(mesh_volume(std::vector<Vec3f>(), std::array{0, 0, 0}, number),
            Status::index_out_of_range);
  // As unsigned or shorter numbers, these two would be in range.
  EXPECT_EQ(mesh_area(many, std::array<std::int16_t, 3>{0, 1, -32768}, number),
            Status::index_out_of_range);
  EXPECT_EQ(mesh_area(many, std::array{0LL, 1LL, 1LL << 32}, number), Status::index_out_of_range);
  EXPECT_EQ(sum(ComponentArrays{three, three, six}, vector), Status::different_lengths);
  EXPECT_EQ(mesh_area(ComponentArrays{six, three, six}, number), Status::different_lengths);
  EXPECT_EQ(number, 7);
  EXPECT_EQ(vector, (Vec3f{7, 7, 7}));
  EXPECT_EQ(mesh_area(many, std::array<std::uint16_t, 3>{0, 1, 65535}, number), Status::ok);

  EXPECT_THROW(oracle::mesh_area(kVertices), std::invalid_argument);
  EXPECT_THROW(oracle::sum_of_products(three, six), std::invalid_argument);
}

std::uint64_t bits_in(double number) { return std::bit_cast<std::uint64_t>(number); }
constexpr std::uint64_t kPlusZero = 0, kMinusZero = 1ULL << 63, kTheNan = 0x7ff8ULL << 48;

// Spec: sums.special-values
TEST(SumForms, NoElementsGiveZeroOrNan) {
  const std::vector<Vec3d> none;
  std::array<Vec3d, 3> vectors{};
  std::array<double, 2> numbers{7, 7};
  for (const Status status :
       {sum(none, vectors[0]), mean(none, vectors[1]), mesh_centroid(none, vectors[2]),
        mesh_area(none, numbers[0]), mesh_volume(none, std::vector<int>(), numbers[1])})
    EXPECT_EQ(status, Status::ok);
  for (const double zero : {vectors[0].x, numbers[0], numbers[1], Accumulator().rounded<double>()})
    EXPECT_EQ(bits_in(zero), kPlusZero);
  for (const double nan : {vectors[1].y, vectors[2].z}) EXPECT_EQ(bits_in(nan), kTheNan);
}

// Spec: sums.forms
TEST(SumForms, OneVertexMayBeEveryCorner) {
  const std::array indices{0, 0, 0};
  double area = 7;
  EXPECT_EQ(mesh_area(std::vector<Vec3d>{{1, 2, 3}}, indices, area), Status::ok);
  EXPECT_EQ(bits_in(area), kPlusZero);
  EXPECT_EQ(mesh_area(std::vector<Vec3d>{{1, 2, kInfinite}}, indices, area), Status::ok);
  EXPECT_EQ(bits_in(area), kTheNan);
}

Accumulator holding(std::initializer_list<double> numbers) {
  Accumulator total;
  for (const double number : numbers) total.add(number);
  return total;
}

// Spec: sums.special-values, sums.accumulator
TEST(Accumulator, SpecialValuesFollowTheContract) {
  Accumulator zeros = holding({-0.0});
  zeros.add_product(0, -5);
  zeros.merge(Accumulator());
  EXPECT_EQ(bits_in(zeros.rounded<double>()), kMinusZero);
  EXPECT_EQ(bits_in(holding({-0.0, 0.0}).rounded<double>()), kPlusZero);
  EXPECT_EQ(bits_in(holding({-1, -0.0, 1}).rounded<double>()), kPlusZero);
  EXPECT_EQ(bits_in(holding({-1e-300}).rounded<float>()), kMinusZero);
  EXPECT_EQ(holding({kLargest, kLargest, -kInfinite}).rounded<double>(), -kInfinite);
  EXPECT_EQ(bits_in(holding({kInfinite, -kInfinite}).rounded<double>()), kTheNan);
  EXPECT_EQ(holding({1}).divided_by<double>(zeros), -kInfinite);
  zeros.add_product(0, kInfinite);
  EXPECT_EQ(bits_in(zeros.rounded<double>()), kTheNan);
}

// Spec: sums.accumulator
TEST(Accumulator, RoundsOnce) {
  EXPECT_EQ(holding({1, 0x1p-24, 0x1p-900}).rounded<float>(), 1 + 0x1p-23f);  // Not by a double.
  EXPECT_EQ(holding({kLargest, kLargest, 0x1p-1074, -kLargest, -kLargest}).rounded<double>(),
            0x1p-1074);
  EXPECT_EQ(holding({kLargest, 0x1p970}).rounded<double>(), kInfinite);
  EXPECT_EQ(holding({kLargest, 0x1p970, -0x1p-1074}).rounded<double>(), kLargest);
  Accumulator tie = holding({1, 0x1p-53});
  EXPECT_EQ(tie.rounded<double>(), 1);
  tie.add_product(0x1p-1074, 0x1p-1074);
  EXPECT_EQ(tie.rounded<double>(), 1 + 0x1p-52);
  EXPECT_EQ(holding({3, 0x3p-53}).divided_by<double>(holding({-3})), -1);
  EXPECT_EQ(holding({3, 0x3p-53}).divided_by<double>(holding({-3, 0x1p-999})), -1 - 0x1p-52);
}

// Spec: sums.accumulator
TEST(Accumulator, DividesByEveryPowerOfTwo) {
  for (int exponent = -2148; exponent <= 2046; ++exponent) {
    const double a = std::ldexp(1, exponent / 2), b = std::ldexp(1, exponent - exponent / 2);
    Accumulator power, thrice;
    power.add_product(a, b);
    for (int i = 0; i < 3; ++i) thrice.merge(power);
    ASSERT_EQ(thrice.divided_by<double>(power), 3) << exponent;
  }
}

// Spec: sums.capacity
TEST(Accumulator, TheLargestPiecesCarryAtEveryShift) {
  for (int shift = 0; shift < 32; ++shift) {
    for (const double factor : {2 - 0x1p-52, 0x1p-52 - 2}) {
      const double number = std::ldexp(2 - 0x1p-52, shift);
      Accumulator total;
      for (int i = 0; i < 4096; ++i) total.add_product(number, factor);
      total.add_product(-4096 * number, factor);
      total.add(0x1p-1074);
      EXPECT_EQ(total.rounded<double>(), 0x1p-1074) << shift;
    }
  }
}

// Spec: sums.capacity
TEST(Accumulator, HoldsTwoToThe64OfTheLargestProducts) {
  Accumulator up, down, divisor;
  up.add_product(kLargest, kLargest);
  down.add_product(kLargest, -kLargest);
  divisor.add(kLargest);
  for (int doubling = 0; doubling < 64; ++doubling) {
    for (Accumulator* total : {&up, &down, &divisor}) total->merge(*total);
  }
  EXPECT_EQ(up.rounded<double>(), kInfinite);
  EXPECT_EQ(up.divided_by<double>(divisor), kLargest);
  EXPECT_EQ(down.divided_by<double>(divisor), -kLargest);
  Accumulator both = holding({0x1p-1074});
  both.merge(up);
  both.merge(down);
  EXPECT_EQ(both.rounded<double>(), 0x1p-1074);
  for (Accumulator* beyond : {&up, &down}) {
    beyond->merge(*beyond);
    EXPECT_EQ(bits_in(beyond->rounded<double>()), kTheNan);
  }
}

// Spec: sums.capacity
TEST(SumForms, TheLargestTermsDoNotOverflow) {
  const Vec3d a{kLargest, kLargest, -kLargest}, b{-kLargest, kLargest, kLargest},
      c{kLargest, -kLargest, kLargest};
  std::vector<Vec3d> corners;
  for (int i = 0; i < 2000; ++i) corners.insert(corners.end(), {a, b, c});
  const std::span one = std::span(corners).first(3);
  Vec3d centre{};
  EXPECT_EQ(mesh_centroid(corners, centre), Status::ok);
  EXPECT_EQ(centre, oracle::rounded<double>(oracle::f64::mesh_centroid(one)));
  EXPECT_EQ(mean(corners, centre), Status::ok);
  EXPECT_EQ(centre, oracle::rounded<double>(oracle::f64::mean(one)));
}

}  // namespace
}  // namespace truevec::sum_forms
