// Conversions of interleaved vertex buffers and index buffers.
#include <vector>

#include <gtest/gtest.h>
#include <truevec/truevec.hpp>

namespace truevec {
namespace {

struct Vertex {
  Vec3f position;
  int colour;
  Vec3f normal;

  bool operator==(const Vertex&) const = default;
};

const Conversion kMirror(Frame("unity"), Frame("+x-z+y:100"));  // (x, y, -z) 100

std::vector<Vertex> vertices() {
  return {{{1, 2, 3}, 7, {0, 0, 1}}, {{4, 5, 6}, 8, {0, 1, 1}}, {{7, 8, 9}, 9, {1, 0, 1}}};
}

// Spec: arrays.strided
TEST(Strided, ConvertsMembersInPlaceAndLeavesTheRest) {
  std::vector<Vertex> buffer = vertices();
  const Strided positions(buffer, &Vertex::position), normals(buffer, &Vertex::normal);
  ASSERT_EQ(convert_position(kMirror, positions, positions), Status::ok);
  ASSERT_EQ(convert_direction(kMirror, normals, normals), Status::ok);
  EXPECT_EQ(buffer, (std::vector<Vertex>{{{100, 200, -300}, 7, {0, 0, -1}},
                                         {{400, 500, -600}, 8, {0, 1, -1}},
                                         {{700, 800, -900}, 9, {1, 0, -1}}}));
  ASSERT_EQ(convert_direction(kMirror, normals, positions), Status::ok);
  EXPECT_EQ(buffer[2].position, (Vec3f{1, 0, 1}));
}

// Spec: arrays.strided
TEST(Strided, MixesWithArraysOfDoublesAndNeedsNoAlignment) {
  const std::vector<Vertex> buffer = vertices();
  std::vector<std::byte> packed(1 + 3 * 13);
  const Strided<Vec3f> unaligned(packed.data() + 1, 3, 13);
  std::array<Vec3d, 3> wide{};
  ASSERT_EQ(convert_position(kMirror, Strided(buffer, &Vertex::position), unaligned), Status::ok);
  ASSERT_EQ(convert_position(kMirror.inverse(), unaligned, wide), Status::ok);
  EXPECT_EQ(wide[2], (Vec3d{7, 8, 9}));
}

// Spec: arrays.strided
TEST(Strided, TakesBoxesAndTriangles) {
  struct Node {
    Box<float> bounds;
    int index;
    Triangle<float> face;
  };
  std::vector<Node> nodes(2, {{{1, 2, 3}, {4, 5, 6}}, 7, {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}});
  const Strided boxes(nodes, &Node::bounds);
  const Strided faces(nodes, &Node::face);
  ASSERT_EQ(convert_box(kMirror, boxes, boxes), Status::ok);
  ASSERT_EQ(convert_triangle(kMirror, faces, faces), Status::ok);
  EXPECT_EQ(nodes[1].bounds, (Box<float>{{100, 200, -600}, {400, 500, -300}}));
  EXPECT_EQ(nodes[1].face, (Triangle<float>{{100, 0, 0}, {0, 0, -100}, {0, 100, 0}}));
  EXPECT_EQ(nodes[1].index, 7);
}

// Spec: arrays.strided, arrays.winding
TEST(Strided, RefusesBeforeItWrites) {
  std::vector<Vertex> buffer = vertices();
  const auto view = [&](std::size_t offset, std::size_t count,
                        std::size_t stride = sizeof(Vertex)) {
    return Strided<Vec3f>(reinterpret_cast<std::byte*>(buffer.data()) + offset, count, stride);
  };
  EXPECT_EQ(convert_position(kMirror, view(0, 3), view(0, 2)), Status::different_lengths);
  EXPECT_EQ(convert_position(kMirror, view(0, 2), view(0, 2, 8)), Status::short_stride);
  EXPECT_EQ(convert_position(kMirror, view(0, 2), view(8, 2)), Status::partial_overlap);
  EXPECT_EQ(convert_position(kMirror, view(0, 2), view(20, 2)), Status::partial_overlap);
  EXPECT_EQ(convert_position(kMirror, view(sizeof(Vertex), 2), view(0, 2)),
            Status::partial_overlap);
  EXPECT_EQ(convert_position(kMirror, view(0, 3, 12), view(0, 3)), Status::partial_overlap);
  EXPECT_EQ(convert_triangle(kMirror, view(0, 2), view(0, 2)), Status::incomplete_triangle);
  EXPECT_EQ(buffer, vertices());
}

// Spec: arrays.winding
TEST(Winding, FlipsOnlyWithHandedness) {
  std::vector<std::uint16_t> indices{0, 1, 2, 3, 4, 5};
  ASSERT_EQ(convert_winding({Frame("blender"), Frame("gltf")}, indices), Status::ok);
  ASSERT_EQ(convert_winding(kMirror, std::span(indices).first(4)), Status::incomplete_triangle);
  EXPECT_EQ(indices, (std::vector<std::uint16_t>{0, 1, 2, 3, 4, 5}));
  ASSERT_EQ(convert_winding(kMirror, indices), Status::ok);
  EXPECT_EQ(indices, (std::vector<std::uint16_t>{0, 2, 1, 3, 5, 4}));

  std::vector<Vec3f> corners(3);
  const std::vector<Vertex> soup = vertices();
  ASSERT_EQ(convert_triangle(kMirror, Strided(soup, &Vertex::position), corners), Status::ok);
  EXPECT_EQ(corners, (std::vector<Vec3f>{{100, 200, -300}, {700, 800, -900}, {400, 500, -600}}));
}

}  // namespace
}  // namespace truevec
