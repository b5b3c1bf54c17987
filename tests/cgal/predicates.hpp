// CGAL's exact predicates, as -1, 0 or 1. Its headers are slow, so only one file sees them.
#pragma once

#include <array>

#include <truevec/vec3.hpp>

namespace truevec::test {

int orientation_in_cgal(const std::array<Vec3d, 4>& points);
int in_sphere_in_cgal(const std::array<Vec3d, 5>& points);

}  // namespace truevec::test
