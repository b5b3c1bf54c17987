// The triangles of a Wavefront OBJ file.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include <truevec/vec3.hpp>

namespace truevec::conformance {

struct Mesh {
  static constexpr std::size_t kMostElements = 5'000'000;  // Of vertices, and of triangles.

  std::vector<Vec3f> vertices;
  std::vector<Vec3d> double_vertices;  // The same coordinates, each rounded once to a double.
  std::vector<std::array<std::uint32_t, 3>> triangles;
};

// Reads `v` and `f` lines, and splits a polygon into a fan. A mesh library would round coordinates
// twice and read a bad one as 0; this rounds once, and throws an Error with the file and line.
Mesh read_mesh(const std::string& path);

}  // namespace truevec::conformance
