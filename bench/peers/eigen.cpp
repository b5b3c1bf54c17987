#include <algorithm>

#include <Eigen/Geometry>

#include "loops.hpp"

namespace truevec::bench {

const Peer& eigen_peer() {
  using Out = Eigen::Vector3f;
  using V = const Out&;
  static constexpr auto kCosine = [](V a, V b) {
    return a.dot(b) / std::sqrt(a.squaredNorm() * b.squaredNorm());
  };
  static const Peer kPeer{
      {"add", loops([](V a, V b) -> Out { return a + b; })},
      {"subtract", loops([](V a, V b) -> Out { return a - b; })},
      {"negate", loops([](V v) -> Out { return -v; })},
      {"scale", loops([](V v, Scalar s) -> Out { return v * s.value; })},
      {"add_scaled", loops([](V a, V b, Scalar s) -> Out { return a + b * s.value; })},
      {"lerp", loops([](V a, V b, Scalar t) -> Out { return a + t.value * (b - a); })},
      {"dot", loops([](V a, V b) { return a.dot(b); })},
      {"cross", loops([](V a, V b) -> Out { return a.cross(b); })},
      {"triple", loops([](V a, V b, V c) { return a.dot(b.cross(c)); })},
      {"length_squared", loops([](V v) { return v.squaredNorm(); })},
      {"length", loops([](V v) { return v.norm(); })},
      {"distance_squared", loops([](V a, V b) { return (a - b).squaredNorm(); })},
      {"distance", loops([](V a, V b) { return (a - b).norm(); })},
      {"normalize", loops([](V v) -> Out { return v.normalized(); })},
      {"reflect", loops([](V v, V n) -> Out { return v - 2 * v.dot(n) * n; })},
      {"reflect_scaled",
       loops([](V v, V n, Scalar s) -> Out { return (v - 2 * v.dot(n) * n) * s.value; })},
      {"project", loops([](V v, V n) -> Out { return n * (v.dot(n) / n.squaredNorm()); })},
      {"projection_length", loops([](V v, V n) { return v.dot(n) / n.norm(); })},
      {"cos_angle", loops([](V a, V b) { return kCosine(a, b); })},
      {"angle", loops([](V a, V b) { return std::acos(std::clamp(kCosine(a, b), -1.0f, 1.0f)); })},
      {"triangle_normal",
       loops([](V a, V b, V c) -> Out { return (b - a).cross(c - a).normalized(); })},
      {"is_valid", loops([](V v) { return v.allFinite(); })},
      {"is_normalized", loops([](V v, Scalar t) { return std::abs(v.norm() - 1) <= t.value; })},
      {"nearly_equal",
       loops([](V a, V b, Scalar t) { return (a - b).cwiseAbs().maxCoeff() <= t.value; })},
      {"within_cone", loops([](V a, V b, Scalar least) { return kCosine(a, b) >= least.value; })},
  };
  return kPeer;
}

}  // namespace truevec::bench
