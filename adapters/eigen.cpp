// Eigen. Its isApprox is relative, so nearly_equal is unsupported. So is triangle_normal:
// Hyperplane::Through promises no orientation, and takes any plane through a sliver's long edge.
#include <Eigen/Geometry>

#include "adapter.hpp"
#include "description.hpp"

namespace {

using Adapter = truevec::adapter::Adapter<Eigen::Vector3f, Eigen::Vector3d>;

template <class T>
void add_operations(Adapter& adapter, const std::string& suffix) {
  using Vector = Eigen::Matrix<T, 3, 1>;
  using In = const Vector&;
  adapter.on("add" + suffix, [](In a, In b) -> Vector { return a + b; });
  adapter.on("subtract" + suffix, [](In a, In b) -> Vector { return a - b; });
  adapter.on("negate" + suffix, [](In v) -> Vector { return -v; });
  adapter.on("scale" + suffix, [](In v, T s) -> Vector { return v * s; });
  adapter.on("add_scaled" + suffix, [](In a, In b, T s) -> Vector { return a + b * s; });
  adapter.on("dot" + suffix, [](In a, In b) { return a.dot(b); });
  adapter.on("cross" + suffix, [](In a, In b) -> Vector { return a.cross(b); });
  adapter.on("triple" + suffix, [](In a, In b, In c) {
    return (Eigen::Matrix<T, 3, 3>() << a, b, c).finished().determinant();
  });
  adapter.on("length_squared" + suffix, [](In v) { return v.squaredNorm(); });
  adapter.on("length" + suffix, [](In v) { return v.norm(); });
  adapter.on("normalize" + suffix, [](In v) -> Vector { return v.normalized(); });
  adapter.on("is_valid" + suffix, [](In v) { return v.allFinite(); });
}

}  // namespace

int main() {
#ifdef EIGEN_PATCH_VERSION  // From Eigen 5, the world version stays 3 and is no part of the name.
  const auto version = {EIGEN_MAJOR_VERSION, EIGEN_MINOR_VERSION, EIGEN_PATCH_VERSION};
#else
  const auto version = {EIGEN_WORLD_VERSION, EIGEN_MAJOR_VERSION, EIGEN_MINOR_VERSION};
#endif
  Adapter adapter(truevec::adapter::description("Eigen", version));
  add_operations<float>(adapter, "");
  add_operations<double>(adapter, ":f64");
  return adapter.run();
}
