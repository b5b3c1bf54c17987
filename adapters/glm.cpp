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

namespace {

using Adapter = truevec::adapter::Adapter<glm::vec3, glm::dvec3>;

template <class T>
void add_operations(Adapter& adapter, const std::string& suffix) {
  using Vector = glm::vec<3, T>;
  adapter.on("add" + suffix, [](Vector a, Vector b) { return a + b; });
  adapter.on("subtract" + suffix, [](Vector a, Vector b) { return a - b; });
  adapter.on("negate" + suffix, [](Vector v) { return -v; });
  adapter.on("scale" + suffix, [](Vector v, T s) { return v * s; });
  adapter.on("add_scaled" + suffix, [](Vector a, Vector b, T s) { return a + b * s; });
  adapter.on("lerp" + suffix, [](Vector a, Vector b, T t) { return glm::mix(a, b, t); });
  adapter.on("dot" + suffix, [](Vector a, Vector b) { return glm::dot(a, b); });
  adapter.on("cross" + suffix, [](Vector a, Vector b) { return glm::cross(a, b); });
  adapter.on("triple" + suffix,
             [](Vector a, Vector b, Vector c) { return glm::mixedProduct(a, b, c); });
  adapter.on("length_squared" + suffix, [](Vector v) { return glm::length2(v); });
  adapter.on("length" + suffix, [](Vector v) { return glm::length(v); });
  adapter.on("distance_squared" + suffix, [](Vector a, Vector b) { return glm::distance2(a, b); });
  adapter.on("distance" + suffix, [](Vector a, Vector b) { return glm::distance(a, b); });
  adapter.on("normalize" + suffix, [](Vector v) { return glm::normalize(v); });
  adapter.on("reflect" + suffix, [](Vector v, Vector n) { return glm::reflect(v, n); });
  adapter.on("project" + suffix, [](Vector v, Vector n) { return glm::proj(v, n); });
  // glm::angle requires unit vectors.
  adapter.on("angle" + suffix,
             [](Vector a, Vector b) { return glm::angle(glm::normalize(a), glm::normalize(b)); });
  adapter.on("triangle_normal" + suffix,
             [](Vector a, Vector b, Vector c) { return glm::triangleNormal(a, b, c); });
  adapter.on("is_valid" + suffix, [](Vector v) { return glm::all(glm::isfinite(v)); });
  adapter.on("nearly_equal" + suffix,
             [](Vector a, Vector b, T t) { return glm::all(glm::equal(a, b, t)); });
}

}  // namespace

int main() {
  Adapter adapter(truevec::adapter::description(
      "GLM", {GLM_VERSION_MAJOR, GLM_VERSION_MINOR, GLM_VERSION_PATCH, GLM_VERSION_REVISION}));
  add_operations<float>(adapter, "");
  add_operations<double>(adapter, ":f64");
  return adapter.run();
}
