// The rotation from a to b must take a to b.
#include <Eigen/Geometry>
#include <cstdio>

int main() {
  const Eigen::Vector3f a(1, 0, 0), b = Eigen::Vector3f(-1, -0.004f, 0).normalized();
  const Eigen::Vector3f got = Eigen::Quaternionf::FromTwoVectors(a, b) * a;
  std::printf("got %.7g %.7g %.7g\n", got.x(), got.y(), got.z());
  std::printf("due %.7g %.7g %.7g\n", b.x(), b.y(), b.z());
}
