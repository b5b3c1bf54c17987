// Eigen. Its isApprox is relative, so nearly_equal is unsupported. So is triangle_normal:
// Hyperplane::Through promises no orientation, and takes any plane through a sliver's long edge.
#include <Eigen/Geometry>

#include "adapter.hpp"
#include "description.hpp"

int main() {
  using Vector = Eigen::Vector3f;
  using In = const Vector&;
#ifdef EIGEN_PATCH_VERSION  // From Eigen 5, the world version stays 3 and is no part of the name.
  const auto version = {EIGEN_MAJOR_VERSION, EIGEN_MINOR_VERSION, EIGEN_PATCH_VERSION};
#else
  const auto version = {EIGEN_WORLD_VERSION, EIGEN_MAJOR_VERSION, EIGEN_MINOR_VERSION};
#endif
  truevec::adapter::Adapter<Vector> adapter(truevec::adapter::description("Eigen", version));

  adapter.on("add", [](In a, In b) -> Vector { return a + b; });
  adapter.on("subtract", [](In a, In b) -> Vector { return a - b; });
  adapter.on("negate", [](In v) -> Vector { return -v; });
  adapter.on("scale", [](In v, float s) -> Vector { return v * s; });
  adapter.on("add_scaled", [](In a, In b, float s) -> Vector { return a + b * s; });
  adapter.on("dot", [](In a, In b) { return a.dot(b); });
  adapter.on("cross", [](In a, In b) -> Vector { return a.cross(b); });
  adapter.on("triple", [](In a, In b, In c) {
    return (Eigen::Matrix3f() << a, b, c).finished().determinant();
  });
  adapter.on("length_squared", [](In v) { return v.squaredNorm(); });
  adapter.on("length", [](In v) { return v.norm(); });
  adapter.on("normalize", [](In v) -> Vector { return v.normalized(); });
  adapter.on("is_valid", [](In v) { return v.allFinite(); });
  return adapter.run();
}
