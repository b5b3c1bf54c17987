// These two are what CGAL's kernels call, with an exact number type, when their filters give up.
#include "cgal/predicates.hpp"

#include <CGAL/Gmpzf.h>
#include <CGAL/predicates/kernel_ftC3.h>

namespace truevec::test {

int orientation_in_cgal(const std::array<Vec3d, 4>& points) {
  const auto& [a, b, c, d] = points;
  return CGAL::orientationC3<CGAL::Gmpzf>(a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z, d.x, d.y,
                                          d.z);
}

int in_sphere_in_cgal(const std::array<Vec3d, 5>& points) {
  const auto& [a, b, c, d, p] = points;
  return CGAL::side_of_oriented_sphereC3<CGAL::Gmpzf>(a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z,
                                                      d.x, d.y, d.z, p.x, p.y, p.z);
}

}  // namespace truevec::test
