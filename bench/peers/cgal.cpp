// CGAL's filtered predicates. Its headers are slow, so only this file sees them.
#include "cgal.hpp"

#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>

#include "loops.hpp"

namespace truevec::bench {
namespace {

using Kernel = CGAL::Epick;
using Point = const Kernel::Point_3&;
using Floats = const std::array<float, 3>&;

Kernel::Point_3 widened(Floats p) { return {p[0], p[1], p[2]}; }

signed char orientation(Point a, Point b, Point c, Point d) {
  return static_cast<signed char>(Kernel::Orientation_3()(a, b, c, d));
}
signed char in_sphere(Point a, Point b, Point c, Point d, Point p) {
  return static_cast<signed char>(Kernel::Side_of_oriented_sphere_3()(a, b, c, d, p));
}

}  // namespace

const Peer& cgal_peer() {
  static const Peer kPeer{
      {"orientation:f64",
       loops([](Point a, Point b, Point c, Point d) { return orientation(a, b, c, d); })},
      {"in_sphere:f64",
       loops([](Point a, Point b, Point c, Point d, Point p) { return in_sphere(a, b, c, d, p); })},
      {"orientation", loops([](Floats a, Floats b, Floats c, Floats d) {
         return orientation(widened(a), widened(b), widened(c), widened(d));
       })},
      {"in_sphere", loops([](Floats a, Floats b, Floats c, Floats d, Floats p) {
         return in_sphere(widened(a), widened(b), widened(c), widened(d), widened(p));
       })}};
  return kPeer;
}

}  // namespace truevec::bench
