// What one triangle adds to each sum, as spec/sums.md writes it. A face holds either Limbs or, for
// any input at all, exact::Fixed numbers.
#pragma once

#include "exact/fixed.hpp"
#include "sums/limbs.hpp"
#include "sums/mesh.hpp"

namespace truevec::sums {

// These carry at every step.
template <int Low, int High>
const exact::Fixed<Low, High>& carried(const exact::Fixed<Low, High>& a) {
  return a;  // NOLINT(bugprone-return-const-ref-from-parameter): a copy would be long.
}

template <class Float>
Face<exact::Binary64> exact_face(const Face<Float>& face) {
  using exact::Binary64;
  const auto exactly = [](Vec3<Float> v) {
    return Vec3{Binary64(v.x), Binary64(v.y), Binary64(v.z)};
  };
  return {exactly(face.a), exactly(face.b), exactly(face.c)};
}

template <class T>
auto edge(const Vec3<T>& from, const Vec3<T>& to) {
  return Vec3{to.x - from.x, to.y - from.y, to.z - from.z};
}

template <class T>
auto cross_product(const Vec3<T>& a, const Vec3<T>& b) {
  return Vec3{carried(a.y * b.z - a.z * b.y), carried(a.z * b.x - a.x * b.z),
              carried(a.x * b.y - a.y * b.x)};
}

template <class A, class B>
auto dot_product(const Vec3<A>& a, const Vec3<B>& b) {
  return carried(a.x * b.x + a.y * b.y + a.z * b.z);
}

// K, whose length is twice the area.
auto normal_of(const auto& face) {
  return cross_product(edge(face.a, face.b), edge(face.a, face.c));
}

// D, six times the volume of the tetrahedron on the origin.
auto determinant_of(const auto& face) { return dot_product(face.a, cross_product(face.b, face.c)); }

// D (a + b + c)
auto moment_of(const auto& face, const auto& determinant) {
  const auto along = [&](const auto& a, const auto& b, const auto& c) {
    return carried(determinant * (a + b + c));
  };
  return Vec3{along(face.a.x, face.b.x, face.c.x), along(face.a.y, face.b.y, face.c.y),
              along(face.a.z, face.b.z, face.c.z)};
}

}  // namespace truevec::sums
