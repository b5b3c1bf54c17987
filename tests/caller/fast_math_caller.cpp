// truevec through its public headers, in a program built and linked with -ffast-math.
#include <cmath>

#include <truevec/truevec.hpp>

#include "adapter.hpp"

int main() {
  using truevec::Vec3f;
  const volatile float subnormal = 0x1p-140f;
  // Unoptimised, this leaves broken copies of these functions for the linker to find.
  if (const double wide = subnormal; std::isnan(wide) || std::isinf(wide) || std::signbit(wide))
    return 1;
  truevec::adapter::Adapter<Vec3f> adapter(std::bit_cast<int>(subnormal * 2) == 0 ? "flushing"
                                                                                  : "not flushing");
  adapter.on("add", [](Vec3f a, Vec3f b) { return a + b; });
  adapter.on("subtract", [](Vec3f a, Vec3f b) { return a - b; });
  adapter.on("negate", [](Vec3f v) { return -v; });
  adapter.on("scale", [](Vec3f v, float s) { return v * s; });
  adapter.on("add_scaled", [](Vec3f a, Vec3f b, float s) { return add_scaled(a, b, s); });
  adapter.on("lerp", [](Vec3f a, Vec3f b, float t) { return lerp(a, b, t); });
  adapter.on("dot", [](Vec3f a, Vec3f b) { return dot(a, b); });
  adapter.on("cross", [](Vec3f a, Vec3f b) { return cross(a, b); });
  adapter.on("triple", [](Vec3f a, Vec3f b, Vec3f c) { return triple(a, b, c); });
  adapter.on("length_squared", [](Vec3f v) { return length_squared(v); });
  adapter.on("length", [](Vec3f v) { return length(v); });
  adapter.on("distance_squared", [](Vec3f a, Vec3f b) { return distance_squared(a, b); });
  adapter.on("distance", [](Vec3f a, Vec3f b) { return distance(a, b); });
  adapter.on("normalize", [](Vec3f v) { return normalize(v); });
  adapter.on("reflect", [](Vec3f v, Vec3f n) { return reflect(v, n); });
  adapter.on("reflect_scaled", [](Vec3f v, Vec3f n, float s) { return reflect_scaled(v, n, s); });
  adapter.on("project", [](Vec3f v, Vec3f n) { return project(v, n); });
  adapter.on("projection_length", [](Vec3f v, Vec3f n) { return projection_length(v, n); });
  adapter.on("cos_angle", [](Vec3f a, Vec3f b) { return cos_angle(a, b); });
  adapter.on("angle", [](Vec3f a, Vec3f b) { return angle(a, b); });
  adapter.on("triangle_normal", [](Vec3f a, Vec3f b, Vec3f c) { return triangle_normal(a, b, c); });
  adapter.on("is_valid", [](Vec3f v) { return is_valid(v); });
  adapter.on("is_normalized", [](Vec3f v, float t) { return is_normalized(v, t); });
  adapter.on("nearly_equal", [](Vec3f a, Vec3f b, float t) { return nearly_equal(a, b, t); });
  adapter.on("within_cone", [](Vec3f a, Vec3f b, float t) { return within_cone(a, b, t); });
  return adapter.run();
}
