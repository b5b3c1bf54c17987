// The value of each sum over a whole array before it is rounded. `sum_of_products` is what an
// Accumulator holds. They throw std::invalid_argument if the lengths of `a` and `b` differ, or if
// the number of corners is not a multiple of three.
#pragma once

#include <span>

#include <truevec/oracle/real.hpp>
#include <truevec/vec3.hpp>

namespace truevec::oracle {

Real sum(std::span<const float> numbers);
Vec3<Real> sum(std::span<const Vec3f> vectors);
Real mean(std::span<const float> numbers);
Vec3<Real> mean(std::span<const Vec3f> vectors);
Real sum_of_products(std::span<const float> a, std::span<const float> b);
Real mesh_area(std::span<const Vec3f> corners);
Real mesh_volume(std::span<const Vec3f> corners);
Vec3<Real> mesh_centroid(std::span<const Vec3f> corners);

namespace f64 {

Real sum(std::span<const double> numbers);
Vec3<Real> sum(std::span<const Vec3d> vectors);
Real mean(std::span<const double> numbers);
Vec3<Real> mean(std::span<const Vec3d> vectors);
Real sum_of_products(std::span<const double> a, std::span<const double> b);
Real mesh_area(std::span<const Vec3d> corners);
Real mesh_volume(std::span<const Vec3d> corners);
Vec3<Real> mesh_centroid(std::span<const Vec3d> corners);

}  // namespace f64
}  // namespace truevec::oracle
