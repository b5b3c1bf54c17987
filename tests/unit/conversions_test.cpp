// Each conversion on cases worked out from the spec.
#include <truevec/oracle.hpp>
#include <truevec/truevec.hpp>

#include "support/examples.hpp"

namespace truevec::test {
namespace {

// Spec: op.convert_distance, frame.formats
TEST(Convert, Distance) {
  expect_cases({
      "convert_distance +x-z+y:100 navigation  250 -> 2.5",
      "convert_distance source gltf  1 -> 0.0254",
      "convert_distance:f64 source gltf  1 -> 0.0254",
      "convert_distance:f32:f64 navigation +x+y+z:3  0x1.fffffep127 -> 0x2.fffffdp128",
      "convert_distance:f64:f32 +x-z+y:100 navigation  -1e-300 -> -0",
  });
}

// Spec: op.convert_area
TEST(Convert, Area) {
  expect_cases({
      "convert_area +x-z+y:100 navigation  2500 -> 0.25",
      "convert_area:f64 source gltf  1 -> 0.00064516",
  });
}

// Spec: op.convert_position
TEST(Convert, Position) {
  expect_cases({
      "convert_position +x-z+y:100 navigation  100 200 300 -> 1 -3 2",
      "convert_position +x-z+y:100 navigation  inf 0xffc00001 0 -> inf -0 nan",
      "convert_position:f64 +x-z+y:100 navigation  0xfff8000000000001 0x96p-1074 0x32p-1074 -> nan "
      "-0 0x2p-1074",
  });
}

// Spec: op.convert_to_local
TEST(Convert, ToLocal) {
  expect_cases({
      "convert_to_local:f64:f32 +x-z+y:100 navigation  1000000000001 5 7  1e12 0 7 -> 0.01 -0 0.05",
      "convert_to_local:f64 +x-z+y:100 navigation  1e308 0 0  -1e308 0 0 -> 2e306 -0 0",
  });
}

// Spec: op.convert_to_world
TEST(Convert, ToWorld) {
  expect_cases({
      "convert_to_world:f32:f64 +x-z+y:100 navigation  1 0 100  1e10 1 -0 -> 10000000000.01 0 0",
      "convert_to_world:f64:f32 +x-z+y:100 navigation  -5e-324 -0 0  0 -0 -0 -> -0 -0 -0",
  });
}

// Spec: op.convert_direction
TEST(Convert, Direction) {
  expect_cases({
      "convert_direction +x-z+y:100 navigation  1 2 0 -> 1 -0 2",
      "convert_direction:f64:f32 +x-z+y:100 navigation  0.1 1e300 nan -> 0.1 nan inf",
  });
}

// Spec: op.convert_axial
TEST(Convert, Axial) {
  expect_cases({
      "convert_axial +x-z+y:100 navigation  1 2 3 -> 1 -3 2",
      "convert_axial unity opengl  1 2 3 -> -1 -2 3",
  });
}

// Spec: op.convert_extents
TEST(Convert, Extents) {
  expect_cases({
      "convert_extents +x-z+y:100 navigation  100 -200 300 -> 1 3 -2",
  });
}

// Spec: op.convert_box
TEST(Convert, Box) {
  expect_cases({
      "convert_box -x+y+z navigation  0 0 0 100 100 100 -> -100 0 0  -0 100 100",
      "convert_box +x-z+y:100 navigation  0 0 1 1 1 0 -> inf inf inf  -inf -inf -inf",
      "convert_box +x-z+y:100 navigation  0 0 0 1 1 nan -> inf inf inf  -inf -inf -inf",
  });
}

// Spec: op.convert_box_outward
TEST(Convert, BoxOutward) {
  expect_cases({
      "convert_box_outward +x-z+y:100 navigation  10 100 0x1p-149  10 100 0x1p-149 -> 0x3dcccccc "
      "-0x1p-149 1  0x3dcccccd -0 1",
      "convert_box_outward navigation +x+y+z:2  3e38 0 0  3e38 0 inf -> 0x7f7fffff 0 0  inf 0 inf",
  });
}

// Spec: op.convert_triangle
TEST(Convert, Triangle) {
  expect_cases({
      "convert_triangle unity opengl  0 0 1 1 0 1 0 1 1 -> 0 0 -1  0 1 -1  1 0 -1",
      "convert_triangle unity directx  1 2 3 4 5 6 7 8 9 -> 1 2 3  4 5 6  7 8 9",
  });
}

// Spec: op.convert_quaternion
TEST(Convert, Quaternion) {
  expect_cases({
      "convert_quaternion unity opengl  1 2 3 4 -> -1 -2 3 4",
  });
}

// Spec: op.convert_matrix
TEST(Convert, Matrix) {
  expect_cases({
      "convert_matrix +x-z+y:100 navigation  1 2 3 4 5 6 7 8 9 -> 1 -3 2  -7 9 -8  4 -6 5",
  });
}

// Spec: op.convert_transform
TEST(Convert, Transform) {
  expect_cases({
      "convert_transform +x-z+y:100 navigation  1 2 3 4 5 6 7 8 9 100 200 300 -> 1 -3 2  -7 9 -8  "
      "4 -6 5  1 -3 2",
  });
}

// Spec: op.convert_attitude
TEST(Convert, Attitude) {
  expect_cases({
      "convert_attitude ned ros_enu ned ros  0 0 0 1 -> 0 0 0.70710677 0.70710677",
      "convert_attitude ros ros ros ned  1 2 3 4 -> 4 3 -2 -1",
      "convert_attitude unity ros ned ros  0 0 0 1 -> nan nan nan nan",
  });
}

// Spec: op.convert_attitude
TEST(Convert, AnAttitudeKeepsASmallTermWhereLargeOnesCancel) {
  // With a third of a turn, each result is half of a sum of all four numbers, with various signs.
  const Frame world("+x+y+z"), turned("+y+z+x");
  const Conversion turn(world, turned), keep(world, world);
  constexpr std::array<float, 4> kNumbers{1, -1, 0x1p-60f, 0};
  for (std::size_t i = 0; i < 256; ++i) {
    const Quaternion<float> q{kNumbers[i % 4], kNumbers[i / 4 % 4], kNumbers[i / 16 % 4],
                              kNumbers[i / 64]};
    ASSERT_EQ(convert_attitude(turn, keep, q),
              oracle::rounded<float>(oracle::convert_attitude(world, turned, world, world, q)))
        << i;
  }
}

}  // namespace
}  // namespace truevec::test
