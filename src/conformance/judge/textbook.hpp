// What the usual binary32 formulas can lose on each operation. spec/profiles.md lists them.
#pragma once

#include <truevec/vec3.hpp>

#include "conformance/catalogue/operation.hpp"

namespace truevec::conformance::textbook {

Allowances add(Vec3f a, Vec3f b);
Allowances subtract(Vec3f a, Vec3f b);
Allowances negate(Vec3f v);
Allowances scale(Vec3f v, float s);
Allowances add_scaled(Vec3f a, Vec3f b, float s);
Allowances lerp(Vec3f a, Vec3f b, float t);
Allowances dot(Vec3f a, Vec3f b);
Allowances cross(Vec3f a, Vec3f b);
Allowances triple(Vec3f a, Vec3f b, Vec3f c);
Allowances length_squared(Vec3f v);
Allowances length(Vec3f v);
Allowances distance_squared(Vec3f a, Vec3f b);
Allowances distance(Vec3f a, Vec3f b);
Allowances normalize(Vec3f v);
Allowances reflect(Vec3f v, Vec3f n);
Allowances reflect_scaled(Vec3f v, Vec3f n, float s);
Allowances project(Vec3f v, Vec3f n);
Allowances projection_length(Vec3f v, Vec3f n);
Allowances cos_angle(Vec3f a, Vec3f b);
Allowances angle(Vec3f a, Vec3f b);
Allowances triangle_normal(Vec3f a, Vec3f b, Vec3f c);
Allowances is_valid(Vec3f v);
Allowances is_normalized(Vec3f v, float tolerance);
Allowances nearly_equal(Vec3f a, Vec3f b, float tolerance);
Allowances within_cone(Vec3f a, Vec3f b, float min_cosine);

}  // namespace truevec::conformance::textbook
