// GLM. It has no reflect_scaled, projection_length, cos_angle or within_cone, and its isNormalized
// doubles the tolerance, so those are unsupported.
#define GLM_ENABLE_EXPERIMENTAL
#include <glm/ext/vector_relational.hpp>
#include <glm/glm.hpp>
#include <glm/gtx/compatibility.hpp>
#include <glm/gtx/mixed_product.hpp>
#include <glm/gtx/norm.hpp>
#include <glm/gtx/normal.hpp>
#include <glm/gtx/projection.hpp>
#include <glm/gtx/vector_angle.hpp>

#include "adapter.hpp"
#include "description.hpp"

int main() {
  using glm::vec3;
  truevec::adapter::Adapter<vec3> adapter(truevec::adapter::description(
      "GLM", {GLM_VERSION_MAJOR, GLM_VERSION_MINOR, GLM_VERSION_PATCH, GLM_VERSION_REVISION}));

  adapter.on("add", [](vec3 a, vec3 b) { return a + b; });
  adapter.on("subtract", [](vec3 a, vec3 b) { return a - b; });
  adapter.on("negate", [](vec3 v) { return -v; });
  adapter.on("scale", [](vec3 v, float s) { return v * s; });
  adapter.on("add_scaled", [](vec3 a, vec3 b, float s) { return a + b * s; });
  adapter.on("lerp", [](vec3 a, vec3 b, float t) { return glm::mix(a, b, t); });
  adapter.on("dot", [](vec3 a, vec3 b) { return glm::dot(a, b); });
  adapter.on("cross", [](vec3 a, vec3 b) { return glm::cross(a, b); });
  adapter.on("triple", [](vec3 a, vec3 b, vec3 c) { return glm::mixedProduct(a, b, c); });
  adapter.on("length_squared", [](vec3 v) { return glm::length2(v); });
  adapter.on("length", [](vec3 v) { return glm::length(v); });
  adapter.on("distance_squared", [](vec3 a, vec3 b) { return glm::distance2(a, b); });
  adapter.on("distance", [](vec3 a, vec3 b) { return glm::distance(a, b); });
  adapter.on("normalize", [](vec3 v) { return glm::normalize(v); });
  adapter.on("reflect", [](vec3 v, vec3 n) { return glm::reflect(v, n); });
  adapter.on("project", [](vec3 v, vec3 n) { return glm::proj(v, n); });
  // glm::angle requires unit vectors.
  adapter.on("angle",
             [](vec3 a, vec3 b) { return glm::angle(glm::normalize(a), glm::normalize(b)); });
  adapter.on("triangle_normal",
             [](vec3 a, vec3 b, vec3 c) { return glm::triangleNormal(a, b, c); });
  adapter.on("is_valid", [](vec3 v) { return glm::all(glm::isfinite(v)); });
  adapter.on("nearly_equal", [](vec3 a, vec3 b, float t) { return glm::all(glm::equal(a, b, t)); });
  return adapter.run();
}
