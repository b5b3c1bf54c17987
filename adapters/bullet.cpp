// Bullet's btVector3, in single precision.
#include <LinearMath/btVector3.h>

#include "adapter.hpp"
#include "description.hpp"

int main() {
  using In = const btVector3&;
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
  return adapter.run();
}
