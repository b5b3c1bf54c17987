// truevec through its public headers, in a program built and linked with -ffast-math.
#include <cmath>

#include <truevec/truevec.hpp>

#include "adapter.hpp"

namespace {

using truevec::Vec3d;
using truevec::Vec3f;
using Adapter = truevec::adapter::Adapter<Vec3f, Vec3d>;

template <class T>
void add_operations(Adapter& adapter, const std::string& suffix) {
  using V = truevec::Vec3<T>;
  adapter.on("add" + suffix, [](V a, V b) { return a + b; });
  adapter.on("subtract" + suffix, [](V a, V b) { return a - b; });
  adapter.on("negate" + suffix, [](V v) { return -v; });
  adapter.on("scale" + suffix, [](V v, T s) { return v * s; });
  adapter.on("add_scaled" + suffix, [](V a, V b, T s) { return add_scaled(a, b, s); });
  adapter.on("lerp" + suffix, [](V a, V b, T t) { return lerp(a, b, t); });
  adapter.on("dot" + suffix, [](V a, V b) { return dot(a, b); });
  adapter.on("cross" + suffix, [](V a, V b) { return cross(a, b); });
  // As a list, so that the helper's reading of one is tested.
  adapter.on("triple" + suffix,
             [](const std::vector<V>& all) { return triple(all.at(0), all.at(1), all.at(2)); });
  adapter.on("length_squared" + suffix, [](V v) { return length_squared(v); });
  adapter.on("length" + suffix, [](V v) { return length(v); });
  adapter.on("distance_squared" + suffix, [](V a, V b) { return distance_squared(a, b); });
  adapter.on("distance" + suffix, [](V a, V b) { return distance(a, b); });
  adapter.on("normalize" + suffix, [](V v) { return normalize(v); });
  adapter.on("reflect" + suffix, [](V v, V n) { return reflect(v, n); });
  adapter.on("reflect_scaled" + suffix, [](V v, V n, T s) { return reflect_scaled(v, n, s); });
  adapter.on("project" + suffix, [](V v, V n) { return project(v, n); });
  adapter.on("projection_length" + suffix, [](V v, V n) { return projection_length(v, n); });
  adapter.on("cos_angle" + suffix, [](V a, V b) { return cos_angle(a, b); });
  adapter.on("angle" + suffix, [](V a, V b) { return angle(a, b); });
  adapter.on("triangle_normal" + suffix, [](V a, V b, V c) { return triangle_normal(a, b, c); });
}

}  // namespace

int main() {
  const volatile float subnormal = 0x1p-140f;
  // Unoptimised, this leaves broken copies of these functions for the linker to find.
  if (const double wide = subnormal; std::isnan(wide) || std::isinf(wide) || std::signbit(wide))
    return 1;
  Adapter adapter(std::bit_cast<int>(subnormal * 2) == 0 ? "flushing" : "not flushing");
  add_operations<float>(adapter, "");
  add_operations<double>(adapter, ":f64");
  adapter.on("is_valid", [](Vec3f v) { return is_valid(v); });
  adapter.on("is_normalized", [](Vec3f v, float t) { return is_normalized(v, t); });
  adapter.on("nearly_equal", [](Vec3f a, Vec3f b, float t) { return nearly_equal(a, b, t); });
  adapter.on("within_cone", [](Vec3f a, Vec3f b, float t) { return within_cone(a, b, t); });
  adapter.on("is_valid:f64", [](Vec3d v) { return truevec::f64::is_valid(v); });
  adapter.on("is_normalized:f64",
             [](Vec3d v, double t) { return truevec::f64::is_normalized(v, t); });
  adapter.on("nearly_equal:f64",
             [](Vec3d a, Vec3d b, double t) { return truevec::f64::nearly_equal(a, b, t); });
  adapter.on("within_cone:f64",
             [](Vec3d a, Vec3d b, double t) { return truevec::f64::within_cone(a, b, t); });
  return adapter.run();
}
