// GLM's function for each operation, or the line that its users write where it has none.
#include <map>

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/ext/vector_relational.hpp>
#include <glm/glm.hpp>
#include <glm/gtx/compatibility.hpp>
#include <glm/gtx/mixed_product.hpp>
#include <glm/gtx/norm.hpp>
#include <glm/gtx/normal.hpp>
#include <glm/gtx/projection.hpp>

#include "peer_loops.hpp"

namespace truevec::bench {
namespace {

using glm::vec3;

inline float cosine(vec3 a, vec3 b) { return dot(a, b) / std::sqrt(length2(a) * length2(b)); }

}  // namespace

PeerLoops glm_loops(std::string_view operation) {
  static const std::map<std::string_view, PeerLoops> kLoops{
      {"add", loops([](vec3 a, vec3 b) { return a + b; })},
      {"subtract", loops([](vec3 a, vec3 b) { return a - b; })},
      {"negate", loops([](vec3 v) { return -v; })},
      {"scale", loops([](vec3 v, Scalar s) { return v * s.value; })},
      {"add_scaled", loops([](vec3 a, vec3 b, Scalar s) { return a + b * s.value; })},
      {"lerp", loops([](vec3 a, vec3 b, Scalar t) { return mix(a, b, t.value); })},
      {"dot", loops([](vec3 a, vec3 b) { return dot(a, b); })},
      {"cross", loops([](vec3 a, vec3 b) { return cross(a, b); })},
      {"triple", loops([](vec3 a, vec3 b, vec3 c) { return mixedProduct(a, b, c); })},
      {"length_squared", loops([](vec3 v) { return length2(v); })},
      {"length", loops([](vec3 v) { return length(v); })},
      {"distance_squared", loops([](vec3 a, vec3 b) { return distance2(a, b); })},
      {"distance", loops([](vec3 a, vec3 b) { return distance(a, b); })},
      {"normalize", loops([](vec3 v) { return normalize(v); })},
      {"reflect", loops([](vec3 v, vec3 n) { return reflect(v, n); })},
      {"reflect_scaled", loops([](vec3 v, vec3 n, Scalar s) { return reflect(v, n) * s.value; })},
      {"project", loops([](vec3 v, vec3 n) { return proj(v, n); })},
      {"projection_length", loops([](vec3 v, vec3 n) { return dot(v, n) / length(n); })},
      {"cos_angle", loops([](vec3 a, vec3 b) { return cosine(a, b); })},
      {"angle",
       loops([](vec3 a, vec3 b) { return std::acos(glm::clamp(cosine(a, b), -1.0f, 1.0f)); })},
      {"triangle_normal", loops([](vec3 a, vec3 b, vec3 c) { return triangleNormal(a, b, c); })},
      {"is_valid", loops([](vec3 v) { return all(glm::isfinite(v)); })},
      {"is_normalized", loops([](vec3 v, Scalar t) { return std::abs(length(v) - 1) <= t.value; })},
      {"nearly_equal", loops([](vec3 a, vec3 b, Scalar t) { return all(equal(a, b, t.value)); })},
      {"within_cone",
       loops([](vec3 a, vec3 b, Scalar least) { return cosine(a, b) >= least.value; })},
  };
  return kLoops.at(operation);
}

}  // namespace truevec::bench
