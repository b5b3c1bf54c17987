// Sums over whole arrays and meshes. Each is the exact value, rounded once, so it does not depend
// on the order of the elements. The inputs are those of arrays.hpp, and `out` is a variable:
//
//   float area;
//   if (mesh_area(vertices, indices, area) != Status::ok) ...
//
// They are templates, and every argument goes through a conversion. That makes them the weakest of
// overloads, so a program's own `sum` or `mean` takes precedence.
#pragma once

#include <truevec/export.hpp>
#include <truevec/number_views.hpp>
#include <truevec/status.hpp>
#include <truevec/sum_views.hpp>
#include <truevec/vec3_views.hpp>

namespace truevec {

/// +0 if there are no elements.
template <class = void>
TRUEVEC_API Status sum(NumberInput<float> numbers, SingleOutput<float> out) noexcept;
template <class = void>
TRUEVEC_API Status sum(NumberInput<double> numbers, SingleOutput<double> out) noexcept;
template <class = void>
TRUEVEC_API Status sum(Vec3Input<float> vectors, SingleOutput<Vec3f> out) noexcept;
template <class = void>
TRUEVEC_API Status sum(Vec3Input<double> vectors, SingleOutput<Vec3d> out) noexcept;

/// The exact sum over the count; NaN if there are no elements.
template <class = void>
TRUEVEC_API Status mean(NumberInput<float> numbers, SingleOutput<float> out) noexcept;
template <class = void>
TRUEVEC_API Status mean(NumberInput<double> numbers, SingleOutput<double> out) noexcept;
template <class = void>
TRUEVEC_API Status mean(Vec3Input<float> vectors, SingleOutput<Vec3f> out) noexcept;
template <class = void>
TRUEVEC_API Status mean(Vec3Input<double> vectors, SingleOutput<Vec3d> out) noexcept;

// A mesh is the corners a, b and c of each triangle in turn, or vertices and indices into them.

/// The sum of the exact areas of the triangles.
template <class = void>
TRUEVEC_API Status mesh_area(Vec3Input<float> corners, SingleOutput<float> out) noexcept;
template <class = void>
TRUEVEC_API Status mesh_area(Vec3Input<double> corners, SingleOutput<double> out) noexcept;
template <class = void>
TRUEVEC_API Status mesh_area(Vec3Input<float> vertices, IndexInput indices,
                             SingleOutput<float> out) noexcept;
template <class = void>
TRUEVEC_API Status mesh_area(Vec3Input<double> vertices, IndexInput indices,
                             SingleOutput<double> out) noexcept;

/// The sum of triple(a, b, c) / 6. For a closed mesh that is its volume, which is positive if the
/// corners run anticlockwise as seen from outside.
template <class = void>
TRUEVEC_API Status mesh_volume(Vec3Input<float> corners, SingleOutput<float> out) noexcept;
template <class = void>
TRUEVEC_API Status mesh_volume(Vec3Input<double> corners, SingleOutput<double> out) noexcept;
template <class = void>
TRUEVEC_API Status mesh_volume(Vec3Input<float> vertices, IndexInput indices,
                               SingleOutput<float> out) noexcept;
template <class = void>
TRUEVEC_API Status mesh_volume(Vec3Input<double> vertices, IndexInput indices,
                               SingleOutput<double> out) noexcept;

/// The centre of that volume. It is not finite if the volume is exactly zero.
template <class = void>
TRUEVEC_API Status mesh_centroid(Vec3Input<float> corners, SingleOutput<Vec3f> out) noexcept;
template <class = void>
TRUEVEC_API Status mesh_centroid(Vec3Input<double> corners, SingleOutput<Vec3d> out) noexcept;
template <class = void>
TRUEVEC_API Status mesh_centroid(Vec3Input<float> vertices, IndexInput indices,
                                 SingleOutput<Vec3f> out) noexcept;
template <class = void>
TRUEVEC_API Status mesh_centroid(Vec3Input<double> vertices, IndexInput indices,
                                 SingleOutput<Vec3d> out) noexcept;

}  // namespace truevec
