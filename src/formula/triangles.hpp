// The formulas of spec/geometry.md on points, triangles and tetrahedra.
#pragma once

#include "formula/vectors.hpp"

namespace truevec::formula {

constexpr Vector divide(Vector v, Symbol s) { return v / s; }
constexpr Vector direction(Vector a, Vector b) { return normalize(b - a); }
// Over one divisor, so that the fast stages see an exact zero before anything is divided.
constexpr Vector reject(Vector v, Vector n) { return (v * dot(n, n) - n * dot(v, n)) / dot(n, n); }

constexpr Symbol triangle_area(Vector a, Vector b, Vector c) {
  return length(cross(b - a, c - a)) / 2;
}
constexpr Vector barycentric(Vector p, Vector a, Vector b, Vector c) {
  const Vector k = cross(b - a, c - a);
  return Vector{triple(k, b - p, c - p), triple(k, c - p, a - p), triple(k, a - p, b - p)} /
         dot(k, k);
}
constexpr Symbol tetrahedron_volume(Vector a, Vector b, Vector c, Vector d) {
  return triple(b - a, c - a, d - a) / 6;
}

constexpr Signum orientation(Vector a, Vector b, Vector c, Vector d) {
  return sign(triple(b - a, c - a, d - a));
}
constexpr Signum in_sphere(Vector a, Vector b, Vector c, Vector d, Vector p) {
  const Vector e = a - p, f = b - p, g = c - p, h = d - p;
  return sign((dot(e, e) * triple(f, g, h) - dot(f, f) * triple(e, g, h)) +
              (dot(g, g) * triple(h, e, f) - dot(h, h) * triple(g, e, f)));
}

}  // namespace truevec::formula
