// Bullet's LinearMath, in single precision. A btTransform's inverse and invXform only transpose the
// basis, so transform_inverse and inverse_transform_point are unsupported.
#include <LinearMath/btAabbUtil2.h>
#include <LinearMath/btTransform.h>
#include <LinearMath/btVector3.h>

#include "adapter.hpp"
#include "description.hpp"

template <>
struct truevec::adapter::Shape<btQuaternion> {
  static constexpr int kCount = 4;
  static auto& number(auto& q, int i) { return q[i]; }
};

// It holds rows.
template <>
struct truevec::adapter::Shape<btMatrix3x3> {
  static constexpr int kCount = 9;
  static btMatrix3x3 initial() { return btMatrix3x3::getIdentity(); }
  static auto& number(auto& m, int i) { return m[i % 3][i / 3]; }
};

template <>
struct truevec::adapter::Shape<btTransform> {
  static constexpr int kCount = 12;
  static btTransform initial() { return btTransform::getIdentity(); }
  static auto& number(auto& x, int i) {
    return i < 9 ? x.getBasis()[i % 3][i / 3] : x.getOrigin()[i % 3];
  }
};

int main() {
  using In = const btVector3&;
  using Quaternion = const btQuaternion&;
  using Matrix = const btMatrix3x3&;
  using Transform = const btTransform&;
  truevec::adapter::Adapter<btVector3> adapter(
      truevec::adapter::description("Bullet", {BT_BULLET_VERSION / 100, BT_BULLET_VERSION % 100}));

  adapter.on("add", [](In a, In b) { return a + b; });
  adapter.on("subtract", [](In a, In b) { return a - b; });
  adapter.on("negate", [](In v) { return -v; });
  adapter.on("scale", [](In v, float s) { return v * s; });
  adapter.on("add_scaled", [](In a, In b, float s) { return a + b * s; });
  adapter.on("lerp", [](In a, In b, float t) { return a.lerp(b, t); });
  adapter.on("dot", [](In a, In b) { return a.dot(b); });
  adapter.on("cross", [](In a, In b) { return a.cross(b); });
  adapter.on("triple", [](In a, In b, In c) { return a.triple(b, c); });
  adapter.on("length_squared", [](In v) { return v.length2(); });
  adapter.on("length", [](In v) { return v.length(); });
  adapter.on("distance_squared", [](In a, In b) { return a.distance2(b); });
  adapter.on("distance", [](In a, In b) { return a.distance(b); });
  adapter.on("normalize", [](In v) { return v.normalized(); });
  adapter.on("angle", [](In a, In b) { return a.angle(b); });
  adapter.on("divide", [](In v, float s) { return v / s; });

  adapter.on("rotate", [](Quaternion q, In v) { return quatRotate(q, v); });
  adapter.on("quaternion_product", [](Quaternion q, Quaternion r) { return q * r; });
  adapter.on("quaternion_normalize", [](Quaternion q) { return q.normalized(); });
  adapter.on("quaternion_inverse", [](Quaternion q) { return q.inverse(); });
  adapter.on("quaternion_angle", [](Quaternion q, Quaternion r) { return q.angleShortestPath(r); });
  adapter.on("quaternion_to_matrix", [](Quaternion q) { return btMatrix3x3(q); });
  adapter.on("matrix_to_quaternion", [](Matrix m) {
    btQuaternion q;
    m.getRotation(q);
    return q;
  });
  adapter.on("rotation_between",
             [](btVector3 a, btVector3 b) { return shortestArcQuatNormalize2(a, b); });
  adapter.on("from_axis_angle", [](In n, float angle) { return btQuaternion(n, angle); });

  adapter.on("transform_vector", [](Matrix m, In v) { return m * v; });
  adapter.on("matrix_product", [](Matrix m, Matrix n) { return m * n; });
  adapter.on("matrix_inverse", [](Matrix m) { return m.inverse(); });
  adapter.on("transform_point", [](Transform x, In v) { return x * v; });
  adapter.on("transform_product", [](Transform x, Transform y) { return x * y; });
  adapter.on("transform_box_outward", [](Transform x, In min, In max) {
    std::array<btVector3, 2> box;
    btTransformAabb(min, max, /*margin=*/0, x, box[0], box[1]);
    return box;
  });
  return adapter.run();
}
