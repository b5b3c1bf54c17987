// Imath. Its reflect normalizes the normal, where ours uses it as given. No negation makes the two
// agree unless the normal's length is exactly 1, so reflect is unsupported.
#include <Imath/ImathFun.h>
#include <Imath/ImathPlane.h>
#include <Imath/ImathVec.h>
#include <Imath/ImathVecAlgo.h>

#include "adapter.hpp"
#include "description.hpp"

int main() {
  using In = const Imath::V3f&;
  truevec::adapter::Adapter<Imath::V3f> adapter(truevec::adapter::description(
      "Imath", {IMATH_VERSION_MAJOR, IMATH_VERSION_MINOR, IMATH_VERSION_PATCH}));

  adapter.on("add", [](In a, In b) { return a + b; });
  adapter.on("subtract", [](In a, In b) { return a - b; });
  adapter.on("negate", [](In v) { return -v; });
  adapter.on("scale", [](In v, float s) { return v * s; });
  adapter.on("add_scaled", [](In a, In b, float s) { return a + b * s; });
  adapter.on("lerp", [](In a, In b, float t) { return Imath::lerp(a, b, t); });
  adapter.on("dot", [](In a, In b) { return a.dot(b); });
  adapter.on("cross", [](In a, In b) { return a.cross(b); });
  adapter.on("length_squared", [](In v) { return v.length2(); });
  adapter.on("length", [](In v) { return v.length(); });
  adapter.on("normalize", [](In v) { return v.normalized(); });
  // It takes the axis first.
  adapter.on("project", [](In v, In n) { return Imath::project(n, v); });
  adapter.on("triangle_normal", [](In a, In b, In c) { return Imath::Plane3f(a, b, c).normal; });
  adapter.on("nearly_equal", [](In a, In b, float t) { return a.equalWithAbsError(b, t); });
  return adapter.run();
}
