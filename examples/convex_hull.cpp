// Builds a convex hull from exact signs alone, so points that are exactly coplanar need no epsilon.
#include <algorithm>
#include <array>
#include <cstdio>
#include <set>
#include <vector>

#include <truevec/truevec.hpp>

namespace {

using truevec::Sign;
using truevec::Vec3f;
using Points = std::vector<Vec3f>;
using Face = std::array<unsigned, 3>;  // Anticlockwise from outside.
using Faces = std::vector<Face>;

Sign side_of(const Points& points, const Face& face, Vec3f p) {
  return orientation(points[face[0]], points[face[1]], points[face[2]], p);
}

// It has no faces if all the points are in one plane.
Faces first_tetrahedron(const Points& points) {
  const auto first = [&](auto is_wanted) {
    const auto found = std::ranges::find_if(points, is_wanted);
    return found == points.end() ? 0 : static_cast<unsigned>(found - points.begin());
  };
  unsigned b = first([&](Vec3f p) { return p != points[0]; });
  unsigned c = first([&](Vec3f p) { return triangle_normal(points[0], points[b], p) != Vec3f{}; });
  const unsigned d = first([&](Vec3f p) { return side_of(points, {0, b, c}, p) != Sign::zero; });
  if (d == 0) return {};
  if (side_of(points, {0, b, c}, points[d]) == Sign::positive) std::swap(b, c);
  return {{0, b, c}, {b, 0, d}, {c, b, d}, {0, c, d}};
}

// Each point in turn replaces the faces that it sees with a cone on their rim.
Faces convex_hull(const Points& points) {
  Faces faces = first_tetrahedron(points);
  for (unsigned i = 0; i < points.size(); ++i) {
    std::set<std::pair<unsigned, unsigned>> edges;
    std::erase_if(faces, [&](const Face& face) {
      if (side_of(points, face, points[i]) != Sign::positive) return false;
      edges.insert({{face[0], face[1]}, {face[1], face[2]}, {face[2], face[0]}});
      return true;
    });
    for (const auto& [from, to] : edges) {
      if (!edges.contains({to, from})) faces.push_back({from, to, i});
    }
  }
  return faces;
}

// Positive outside the hull, zero on it, and negative inside.
Sign locate(const Points& points, const Faces& hull, Vec3f p) {
  Sign furthest = Sign::negative;
  for (const Face& face : hull) furthest = std::max(furthest, side_of(points, face, p));
  return furthest;
}

}  // namespace

int main() {
  // A cube of 5 x 5 x 5 points, sheared into a sliver of the same volume. No point is rounded.
  const truevec::Matrix3<float> shear{
      {172103, -45800, 107504}, {415606, -110601, 259608}, {-100279, 26686, -62639}};
  const std::array<float, 5> steps{0, 1, -2, 2, -1};
  Points points;
  for (const float x : steps) {
    for (const float y : steps) {
      for (const float z : steps) points.push_back(shear * Vec3f{x, y, z});
    }
  }

  const Faces hull = convex_hull(points);
  const auto count = [&](Sign side) {
    return std::ranges::count(points, side, [&](Vec3f p) { return locate(points, hull, p); });
  };
  std::printf("%td points on the hull, %td inside and %td outside\n", count(Sign::zero),
              count(Sign::negative), count(Sign::positive));
}
