// Imath. Its reflect normalizes the normal, where ours uses it as given. No negation makes the two
// agree unless the normal's length is exactly 1, so reflect is unsupported.
#include <Imath/ImathFun.h>
#include <Imath/ImathPlane.h>
#include <Imath/ImathVec.h>
#include <Imath/ImathVecAlgo.h>

#include "adapter.hpp"
#include "description.hpp"

namespace {

using Adapter = truevec::adapter::Adapter<Imath::V3f, Imath::V3d>;

template <class T>
void add_operations(Adapter& adapter, const std::string& suffix) {
  using In = const Imath::Vec3<T>&;
  adapter.on("add" + suffix, [](In a, In b) { return a + b; });
  adapter.on("subtract" + suffix, [](In a, In b) { return a - b; });
  adapter.on("negate" + suffix, [](In v) { return -v; });
  adapter.on("scale" + suffix, [](In v, T s) { return v * s; });
  adapter.on("add_scaled" + suffix, [](In a, In b, T s) { return a + b * s; });
  adapter.on("lerp" + suffix, [](In a, In b, T t) { return Imath::lerp(a, b, t); });
  adapter.on("dot" + suffix, [](In a, In b) { return a.dot(b); });
  adapter.on("cross" + suffix, [](In a, In b) { return a.cross(b); });
  adapter.on("length_squared" + suffix, [](In v) { return v.length2(); });
  adapter.on("length" + suffix, [](In v) { return v.length(); });
  adapter.on("normalize" + suffix, [](In v) { return v.normalized(); });
  // It takes the axis first.
  adapter.on("project" + suffix, [](In v, In n) { return Imath::project(n, v); });
  adapter.on("triangle_normal" + suffix,
             [](In a, In b, In c) { return Imath::Plane3<T>(a, b, c).normal; });
  adapter.on("nearly_equal" + suffix, [](In a, In b, T t) { return a.equalWithAbsError(b, t); });
}

}  // namespace

int main() {
  Adapter adapter(truevec::adapter::description(
      "Imath", {IMATH_VERSION_MAJOR, IMATH_VERSION_MINOR, IMATH_VERSION_PATCH}));
  add_operations<float>(adapter, "");
  add_operations<double>(adapter, ":f64");
  return adapter.run();
}
