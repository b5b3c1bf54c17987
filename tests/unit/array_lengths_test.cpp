// Array forms on arrays that are empty, short or long.
#include <array>
#include <span>
#include <vector>

#include <gtest/gtest.h>
#include <truevec/oracle.hpp>
#include <truevec/truevec.hpp>

#include "conformance/generate/random.hpp"
#include "support/targets.hpp"

namespace truevec::array_lengths {
namespace {

using conformance::Random;

template <class Float>
Vec3<Float> ordinary_vector(Random& random) {
  const auto number = [&] { return static_cast<Float>(random.uniform(-1, 1)); };
  return {number(), number(), number()};
}

// Spec: arrays.arrangements
TEST(ArrayLengths, NoElementsAreFineInAnyArrangement) {
  std::vector<Vec3f> packed;
  std::vector<float> xs, ys, zs;
  const ComponentArrays components{xs, ys, zs};
  const Strided<Vec3f> strided(packed.data(), 0, 2 * sizeof(Vec3f));
  const auto expect_fine = [&](const auto& in) {
    EXPECT_EQ(normalize(in, packed), Status::ok);
    EXPECT_EQ(normalize(in, components), Status::ok);
    EXPECT_EQ(normalize(in, strided), Status::ok);
  };
  expect_fine(packed);
  expect_fine(components);
  expect_fine(strided);
}

// Spec: arrays.overlap
TEST(ArrayLengths, EvenOneElementMayNotOverlapInPart) {
  std::array<float, 9> numbers{};
  const auto vector_at = [&](std::size_t first) {
    return Strided<Vec3f>(&numbers[first], 1, sizeof(Vec3f));
  };
  for (const std::size_t first : {1U, 2U, 4U, 5U})
    EXPECT_EQ(negate(vector_at(3), vector_at(first)), Status::partial_overlap) << first;
  for (const std::size_t first : {0U, 3U, 6U})
    EXPECT_EQ(negate(vector_at(3), vector_at(first)), Status::ok) << first;
}

// The last elements must not share a block with any whose inputs have been overwritten.
template <class Float>
void expect_any_length_in_place(auto exact_reflect) {
  constexpr std::size_t kLongest = 35;  // Two of the widest blocks, and a few more.
  Random random(1, {}, 0);
  std::vector<Vec3<Float>> vs, normals, expected;
  for (std::size_t i = 0; i < kLongest; ++i) {
    vs.push_back(ordinary_vector<Float>(random));
    normals.push_back(ordinary_vector<Float>(random));
    expected.push_back(oracle::rounded<Float>(exact_reflect(vs[i], normals[i])));
  }
  test::for_each_target([&] {
    for (std::size_t count = 1; count <= kLongest; ++count) {
      std::vector copy = vs;
      const std::span both = std::span(copy).first(count);
      ASSERT_EQ(reflect(both, std::span(normals).first(count), both), Status::ok);
      for (std::size_t i = 0; i < kLongest; ++i)
        ASSERT_EQ(copy[i], i < count ? expected[i] : vs[i]) << i << " of " << count;
    }
  });
}

// Spec: arrays.overlap, contract.aliasing
TEST(ArrayLengths, AnyLengthWorksInPlace) {
  expect_any_length_in_place<float>(oracle::reflect);
  expect_any_length_in_place<double>(oracle::f64::reflect);
}

// Converts the first member of many structs, in place.
template <class Shape>
void expect_every_member(auto make, auto convert, auto exactly) {
  struct Node {
    Shape shape;
    std::size_t index;
  };
  constexpr std::size_t kCount = 1000, kKinds = 7;
  std::vector<Shape> kinds, expected;
  for (std::size_t i = 0; i < kKinds; ++i) {
    kinds.push_back(make());
    expected.push_back(exactly(kinds[i]));
  }
  std::vector<Node> nodes;
  for (std::size_t i = 0; i < kCount; ++i) nodes.push_back({kinds[i % kKinds], i});
  ASSERT_EQ(convert(Strided(nodes, &Node::shape)), Status::ok);
  for (std::size_t i = 0; i < kCount; ++i) {
    ASSERT_EQ(nodes[i].shape, expected[i % kKinds]) << i;
    ASSERT_EQ(nodes[i].index, i);
  }
}

// Spec: arrays.strided
TEST(ArrayLengths, StridedConversionsMayBeManyChunksLong) {
  const Frame from("+x+y+z"), to("+x+z+y:5000/127");
  const Conversion c(from, to);
  Random random(1, {}, 0);
  const auto point = [&] { return ordinary_vector<float>(random); };
  const auto moved = [&](Vec3f v) {
    return oracle::rounded<float>(oracle::convert_position(from, to, v));
  };
  expect_every_member<Vec3f>(
      point, [&](auto points) { return convert_position(c, points, points); }, moved);
  expect_every_member<Box<float>>(
      [&] {
        return Box<float>{point(), {1, 2, 3}};
      },
      [&](auto boxes) { return convert_box(c, boxes, boxes); },
      [&](const Box<float>& box) {
        return Box<float>{moved(box.min), moved(box.max)};
      });
  expect_every_member<Triangle<float>>(
      [&] {
        return Triangle<float>{point(), point(), point()};
      },
      [&](auto faces) { return convert_triangle(c, faces, faces); },
      [&](const Triangle<float>& t) {
        return Triangle<float>{moved(t.a), moved(t.c), moved(t.b)};
      });
}

}  // namespace
}  // namespace truevec::array_lengths
