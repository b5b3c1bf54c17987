// The exact path: right for every input, and slow. It assumes the default floating-point state.
#pragma once

#include <truevec/vec3.hpp>

namespace truevec::exact {

// One component each.
float add_scaled(float a, float b, float s);
float lerp(float a, float b, float t);
bool nearly_equal(float a, float b, float tolerance);

// Where the result is a vector, these give its x. Turning the axes gives the others.
float dot(Vec3f a, Vec3f b);
float cross(Vec3f a, Vec3f b);
float triple(Vec3f a, Vec3f b, Vec3f c);
float length_squared(Vec3f v);
float length(Vec3f v);
float distance_squared(Vec3f a, Vec3f b);
float distance(Vec3f a, Vec3f b);
float normalize(Vec3f v);
float reflect(Vec3f v, Vec3f n);
float reflect_scaled(Vec3f v, Vec3f n, float s);
float project(Vec3f v, Vec3f n);
float projection_length(Vec3f v, Vec3f n);
float cos_angle(Vec3f a, Vec3f b);
float angle(Vec3f a, Vec3f b);
float triangle_normal(Vec3f a, Vec3f b, Vec3f c);
bool is_normalized(Vec3f v, float tolerance);
bool within_cone(Vec3f a, Vec3f b, float min_cosine);

}  // namespace truevec::exact
