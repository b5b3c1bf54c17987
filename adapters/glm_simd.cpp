// The functions for which GLM has SIMD code. All but cross have it only for an aligned vec4, so a
// vector gets a fourth component of zero. The SIMD code for rotate does not compile in GLM 0.9.9.8.
#include <glm/glm.hpp>
#include <glm/gtc/type_aligned.hpp>

#include "adapter.hpp"
#include "description.hpp"
#include "glm_shapes.hpp"

namespace {

using Vector = glm::aligned_vec3;
using Quaternion = glm::qua<float, glm::aligned_highp>;
using Matrix4 = glm::aligned_mat4;

glm::aligned_vec4 padded(Vector v) { return {v, 0.0f}; }

}  // namespace

int main() {
  truevec::adapter::Adapter<Vector> adapter(truevec::adapter::description(
      "GLM aligned_vec4",
      {GLM_VERSION_MAJOR, GLM_VERSION_MINOR, GLM_VERSION_PATCH, GLM_VERSION_REVISION}));

  adapter.on("add", [](Vector a, Vector b) { return Vector(padded(a) + padded(b)); });
  adapter.on("subtract", [](Vector a, Vector b) { return Vector(padded(a) - padded(b)); });
  adapter.on("scale", [](Vector v, float s) { return Vector(padded(v) * s); });
  adapter.on("lerp",
             [](Vector a, Vector b, float t) { return Vector(glm::mix(padded(a), padded(b), t)); });
  adapter.on("dot", [](Vector a, Vector b) { return glm::dot(padded(a), padded(b)); });
  adapter.on("cross", [](Vector a, Vector b) { return glm::cross(a, b); });
  adapter.on("length", [](Vector v) { return glm::length(padded(v)); });
  adapter.on("distance", [](Vector a, Vector b) { return glm::distance(padded(a), padded(b)); });
  adapter.on("normalize", [](Vector v) { return Vector(glm::normalize(padded(v))); });
  adapter.on("reflect",
             [](Vector v, Vector n) { return Vector(glm::reflect(padded(v), padded(n))); });
  adapter.on("divide", [](Vector v, float s) { return Vector(padded(v) / s); });
  adapter.on("quaternion_normalize", [](Quaternion q) { return glm::normalize(q); });
  adapter.on("matrix4_product", [](Matrix4 a, Matrix4 b) { return a * b; });
  adapter.on("matrix4_inverse", [](Matrix4 a) { return glm::inverse(a); });
  adapter.on("matrix4_determinant", [](Matrix4 a) { return glm::determinant(a); });
  return adapter.run();
}
