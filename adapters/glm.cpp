// GLM. These look like operations of ours, but are other functions:
//   isNormalized   doubles the tolerance
//   fastMix        does not take the short way, as nlerp does
//   orientedAngle  does not project on the plane, as signed_angle does
//   project        goes on from project_point to a viewport
#define GLM_ENABLE_EXPERIMENTAL
#include <glm/ext/vector_relational.hpp>
#include <glm/glm.hpp>
#include <glm/gtc/matrix_inverse.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtx/compatibility.hpp>
#include <glm/gtx/mixed_product.hpp>
#include <glm/gtx/norm.hpp>
#include <glm/gtx/normal.hpp>
#include <glm/gtx/perpendicular.hpp>
#include <glm/gtx/projection.hpp>
#include <glm/gtx/vector_angle.hpp>

#include "adapter.hpp"
#include "description.hpp"
#include "glm_shapes.hpp"

namespace {

using Adapter = truevec::adapter::Adapter<glm::vec3, glm::dvec3>;

template <class T>
void add_vectors(Adapter& adapter, const std::string& suffix) {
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
  adapter.on("divide" + suffix, [](Vector v, T s) { return v / s; });
  adapter.on("reject" + suffix, [](Vector v, Vector n) { return glm::perp(v, n); });
}

template <class T>
void add_rotations(Adapter& adapter, const std::string& suffix) {
  using Vector = glm::vec<3, T>;
  using Quaternion = glm::qua<T>;
  adapter.on("rotate" + suffix, [](Quaternion q, Vector v) { return q * v; });
  adapter.on("quaternion_product" + suffix, [](Quaternion q, Quaternion r) { return q * r; });
  adapter.on("quaternion_normalize" + suffix, [](Quaternion q) { return glm::normalize(q); });
  adapter.on("quaternion_inverse" + suffix, [](Quaternion q) { return glm::inverse(q); });
  adapter.on("quaternion_to_matrix" + suffix, [](Quaternion q) { return glm::mat3_cast(q); });
  adapter.on("matrix_to_quaternion" + suffix,
             [](const glm::mat<3, 3, T>& m) { return glm::quat_cast(m); });
  // Callers usually pass unit vectors to the first, and the second requires one.
  adapter.on("rotation_between" + suffix,
             [](Vector a, Vector b) { return Quaternion(glm::normalize(a), glm::normalize(b)); });
  adapter.on("from_axis_angle" + suffix,
             [](Vector n, T angle) { return glm::angleAxis(angle, glm::normalize(n)); });
}

template <class T>
void add_matrices(Adapter& adapter, const std::string& suffix) {
  using Vector = glm::vec<3, T>;
  using Matrix = glm::mat<3, 3, T>;
  using Transform = glm::mat<4, 3, T>;
  using Matrix4 = glm::mat<4, 4, T>;
  adapter.on("transform_vector" + suffix, [](Matrix m, Vector v) { return m * v; });
  adapter.on("matrix_product" + suffix, [](Matrix m, Matrix n) { return m * n; });
  adapter.on("matrix_inverse" + suffix, [](Matrix m) { return glm::inverse(m); });
  adapter.on("matrix4_product" + suffix, [](Matrix4 a, Matrix4 b) { return a * b; });
  adapter.on("matrix4_inverse" + suffix, [](Matrix4 a) { return glm::inverse(a); });
  adapter.on("matrix4_determinant" + suffix, [](Matrix4 a) { return glm::determinant(a); });
  // A point gets a w of 1, and a transform a last row of 0 0 0 1.
  adapter.on("transform_point" + suffix,
             [](Transform x, Vector v) { return x * glm::vec<4, T>(v, 1); });
  adapter.on("transform_product" + suffix,
             [](Transform x, Transform y) { return Transform(Matrix4(x) * Matrix4(y)); });
  adapter.on("transform_inverse" + suffix,
             [](Transform x) { return Transform(glm::affineInverse(Matrix4(x))); });
}

template <class T>
void add_operations(Adapter& adapter, const std::string& suffix) {
  add_vectors<T>(adapter, suffix);
  add_rotations<T>(adapter, suffix);
  add_matrices<T>(adapter, suffix);
}

}  // namespace

int main() {
  Adapter adapter(truevec::adapter::description(
      "GLM", {GLM_VERSION_MAJOR, GLM_VERSION_MINOR, GLM_VERSION_PATCH, GLM_VERSION_REVISION}));
  add_operations<float>(adapter, "");
  add_operations<double>(adapter, ":f64");
  return adapter.run();
}
