// Each operation on the special values that the spec names.
#include "support/examples.hpp"

namespace truevec::test {
namespace {

// Spec: op.add
TEST(Operation, Add) {
  expect_cases({
      "add 1 -0 -0  2 -0 0 -> 3 -0 0",
      "add 1 inf inf  -1 1 -inf -> 0 inf nan",
      "add 1 0x1.000002p0 3e38  0x1p-24 0x1p-24 3e38 -> 1 0x1.000004p0 inf",
  });
}

// Spec: op.subtract
TEST(Operation, Subtract) {
  expect_cases({
      "subtract -0 -0 1  0 -0 1 -> -0 0 0",
      "subtract inf inf 0xffc12345  inf -inf 0 -> nan inf nan",
  });
}

// Spec: op.negate
TEST(Operation, Negate) {
  expect_cases({
      "negate 0 -inf 0x7f800001 -> -0 inf nan",
  });
}

// Spec: op.scale
TEST(Operation, Scale) {
  expect_cases({
      "scale 0 inf -2  -0 -> -0 nan 0",
      "scale 0x1p-149 -0x1p-149 0x3p-149  0.5 -> 0 -0 0x2p-149",
  });
}

// Spec: op.add_scaled
TEST(Operation, AddScaled) {
  expect_cases({
      "add_scaled -0x1p127 -0 1  0x1p127 -0 -0.5  2 -> 0x1p127 -0 0",
      "add_scaled 1 1 1  0 1 -1  inf -> nan inf -inf",
  });
}

// Spec: op.lerp
TEST(Operation, Lerp) {
  expect_cases({
      "lerp -0x1p127 -0 1  0x1p127 -0 3  0.5 -> 0 0 2",
      "lerp inf 1 1  1 inf 3  2 -> nan inf 5",
  });
}

// Spec: op.dot
TEST(Operation, Dot) {
  expect_cases({
      "dot 0x1p100 1 -0x1p100  0x1p100 1 0x1p100 -> 1",
      "dot -0 0 -0  1 -1 1 -> -0",
      "dot 0x1p-80 -0x1p-130 -0x1p-80  0x1p-80 0x1p-130 0x1p-80 -> -0",
      "dot inf 0 0  0 1 1 -> nan",
  });
}

// Spec: op.cross
TEST(Operation, Cross) {
  expect_cases({
      "cross 1 0 0  0 1 0 -> 0 0 1",
      "cross 0 -1 0  1 0 0 -> -0 0 1",
      "cross 0x1p100 0x1p100 0  0x1p100 0x1p100 0 -> 0 0 0",
  });
}

// Spec: op.triple
TEST(Operation, Triple) {
  expect_cases({
      "triple 1 0 0  0 1 0  0 0 1 -> 1",
      "triple 0x1p-120 0 0  0 0x1p120 0  0 0 0x1p120 -> 0x1p120",
  });
}

// Spec: op.length_squared
TEST(Operation, LengthSquared) {
  expect_cases({
      "length_squared -0 -0 -0 -> 0",
      "length_squared 0x1p64 0 0 -> inf",
      "length_squared 0x1p-75 0x1p-75 0 -> 0x1p-149",
  });
}

// Spec: op.length
TEST(Operation, Length) {
  expect_cases({
      "length 0x3p120 0x4p120 0 -> 0x5p120",
      "length 0x3p-149 0x4p-149 0 -> 0x5p-149",
      "length -inf 1 1 -> inf",
      "length inf nan 0 -> nan",
  });
}

// Spec: op.distance_squared
TEST(Operation, DistanceSquared) {
  expect_cases({
      "distance_squared 1 2 3  2 4 5 -> 9",
      "distance_squared inf 0 0  inf 0 0 -> nan",
  });
}

// Spec: op.distance
TEST(Operation, Distance) {
  expect_cases({
      "distance 0x3p100 0 0  0 0x4p100 0 -> 0x5p100",
      "distance inf 0 0  -inf 0 0 -> inf",
  });
}

// Spec: op.normalize
TEST(Operation, Normalize) {
  expect_cases({
      "normalize 0 -0 0 -> 0 -0 0",
      "normalize -0 0x1p-149 0 -> -0 1 0",
      "normalize 0x3p125 0x4p125 0 -> 0.6 0.8 0",
      "normalize inf -1 0 -> nan -0 0",
  });
}

// Spec: op.reflect
TEST(Operation, Reflect) {
  expect_cases({
      "reflect 1 -1 0  0 1 0 -> 1 1 0",
      "reflect 1 -1 0  0 2 0 -> 1 7 0",
      "reflect 1 2 -0  0 0 0 -> 1 2 -0",
  });
}

// Spec: op.reflect_scaled
TEST(Operation, ReflectScaled) {
  expect_cases({
      "reflect_scaled 1 -1 0  0 1 0  0.75 -> 0.75 0.75 0",
      "reflect_scaled 1 1 0  0 1 0  inf -> inf -inf nan",
      "reflect_scaled 0 0x1p100 0  0 0x1p30 0  0x1p-61 -> 0 -0x1p100 0",
  });
}

// Spec: op.project
TEST(Operation, Project) {
  expect_cases({
      "project 1 2 3  0 -5 0 -> -0 2 -0",
      "project 1 2 3  0 0 0 -> nan nan nan",
  });
}

// Spec: op.projection_length
TEST(Operation, ProjectionLength) {
  expect_cases({
      "projection_length 1 2 3  0 -5 0 -> -2",
      "projection_length 1 2 3  0 0 0 -> nan",
      "projection_length inf 0 0  2 0 0 -> inf",
  });
}

// Spec: op.cos_angle
TEST(Operation, CosAngle) {
  expect_cases({
      "cos_angle 1 1 1  -3 -3 -3 -> -1",
      "cos_angle 1 0 0  0 0 0 -> nan",
      "cos_angle inf 0 0  1 0 0 -> nan",
  });
}

// Spec: op.angle
TEST(Operation, Angle) {
  expect_cases({
      "angle 1 0 0  0 1 0 -> 1.57079632679",
      "angle 1 1 1  -1 -1 -1 -> 3.14159265359",
      "angle 1 0 0  1 0x1p-100 0 -> 0x1p-100",
      "angle 1 0 0  2 0 0x7p-149 -> 0x3p-149",
      "angle 1 0 0  0 0 0 -> nan",
  });
}

// Spec: op.triangle_normal
TEST(Operation, TriangleNormal) {
  expect_cases({
      "triangle_normal 0 0 0  1 0 0  0 1 0 -> 0 0 1",
      "triangle_normal 0 0 0  0x1p-149 0 0  0 0x1p-149 0 -> 0 0 1",
      "triangle_normal 0 0 0  1 1 1  2 2 2 -> 0 0 0",
  });
}

// Spec: op.is_valid
TEST(Operation, IsValid) {
  expect_cases({
      "is_valid 0x1p-149 -0 3e38 -> true",
      "is_valid 0 0 -inf -> false",
      "is_valid nan 0 0 -> false",
  });
}

// Spec: op.is_normalized
TEST(Operation, IsNormalized) {
  expect_cases({
      "is_normalized 0 1 0  0 -> true",
      "is_normalized 1 0x1p-100 0  0 -> false",
      "is_normalized 1.5 0 0  0.5 -> true",
      "is_normalized inf 0 0  inf -> true",
      "is_normalized 1 0 0  -1 -> false",
      "is_normalized 1 0 0  nan -> false",
  });
}

// Spec: op.nearly_equal
TEST(Operation, NearlyEqual) {
  expect_cases({
      "nearly_equal 1 0 0  0 -0 0  1 -> true",
      "nearly_equal 1 0 0  -0x1p-100 0 0  1 -> false",
      "nearly_equal inf 0 0  inf 0 0  inf -> false",
  });
}

// Spec: op.within_cone
TEST(Operation, WithinCone) {
  expect_cases({
      "within_cone 1 1 1  3 3 3  1 -> true",
      "within_cone 1 0 0  1 0x1p-100 0  1 -> false",
      "within_cone 1 0 0  0 1 0  -0 -> true",
      "within_cone 1 0 0  0 0 0  -inf -> false",
  });
}

}  // namespace
}  // namespace truevec::test
