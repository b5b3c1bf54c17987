#include "conformance/generate/mesh_inputs.hpp"

#include "conformance/generate/draws.hpp"

namespace truevec::conformance {
namespace {

// An operation that takes more than three goes on to the next triangles.
Inputs corners_of(const Operation& operation, const Mesh& mesh, std::uint64_t triangle,
                  std::size_t first_corner) {
  std::size_t taken = 0;
  return vectors_for(operation, [&] {
    const auto& corners = mesh.triangles[(triangle + taken / 3) % mesh.triangles.size()];
    const std::uint32_t vertex = corners[(first_corner + taken++) % 3];
    if (is_drawn_for_doubles(operation)) return mesh.double_vertices[vertex];
    const Vec3f v = mesh.vertices[vertex];
    return Vec3d{v.x, v.y, v.z};
  });
}

std::uint64_t triangle_at(const Mesh& mesh, std::uint64_t position) {
  // A prime above any mesh's size, so that a few cases spread out and many cover every triangle.
  constexpr std::uint64_t kStride = 2'654'435'761;
  return position % mesh.triangles.size() * kStride;
}

}  // namespace

Vec3d normal_of(const Inputs& corners) {
  return plain_unit(plain_cross(corners.b - corners.a, corners.c - corners.a));
}

Inputs corners_at(const Operation& operation, const Mesh& mesh, std::uint64_t position) {
  return corners_of(operation, mesh, triangle_at(mesh, position), 0);
}

Inputs from_mesh(const Operation& operation, const Mesh& mesh, std::uint64_t position,
                 Random& random) {
  const std::uint64_t triangle = triangle_at(mesh, position);
  const Inputs corners =
      corners_of(operation, mesh, triangle, static_cast<std::size_t>(random.integer(0, 2)));
  Inputs inputs = corners;
  const MeshPart part = operation.habits.mesh_part;
  if (part == MeshPart::kEdges || (part == MeshPart::kEither && random.one_in(2))) {
    // The triangle's own normal is perpendicular to its edges; the next one's may not be.
    const Vec3d normal =
        normal_of(random.one_in(2) ? corners : corners_of(operation, mesh, triangle + 1, 0));
    inputs.a = corners.b - corners.a;
    inputs.b = corners.c - corners.a;
    inputs.c = normal;
    if (operation.parameters.size() > 1 && operation.parameters[1].name == "n") inputs.b = normal;
    if (random.one_in(4)) inputs.a = normal_of(corners);
  }
  inputs.s = random.one_in(4) ? 0.5 : draws::everyday_scalar(operation, random);
  return inputs;
}

}  // namespace truevec::conformance
