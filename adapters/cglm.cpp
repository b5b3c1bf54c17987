// cglm. Its eqv_eps has a fixed tolerance, so nearly_equal is unsupported. With IN_PLACE, a result
// is written over the first argument, which shows a function that writes before it has read.
#include <cglm/cglm.h>
#include <cglm/version.h>

#include "adapter.hpp"
#include "description.hpp"

namespace {

using Vector = std::array<float, 3>;

constexpr bool kInPlace = IN_PLACE != 0;

float* pass(Vector& v) { return v.data(); }
float pass(float s) { return s; }

// For the functions whose last parameter receives the result.
template <class Function, class... Rest>
Vector result_of(Function function, Vector first, Rest... rest) {
  Vector separate{};
  Vector& result = kInPlace ? first : separate;
  function(first.data(), pass(rest)..., result.data());
  return result;
}

// For an operation that has an in-place function of its own.
Vector result_of_either(void (*in_place)(float*), void (*copying)(float*, float*), Vector v) {
  if (!kInPlace) return result_of(copying, v);
  in_place(v.data());
  return v;
}

}  // namespace

int main() {
  truevec::adapter::Adapter<Vector> adapter(
      truevec::adapter::description(kInPlace ? "cglm in place" : "cglm",
                                    {CGLM_VERSION_MAJOR, CGLM_VERSION_MINOR, CGLM_VERSION_PATCH}));

  adapter.on("add", [](Vector a, Vector b) { return result_of(glm_vec3_add, a, b); });
  adapter.on("subtract", [](Vector a, Vector b) { return result_of(glm_vec3_sub, a, b); });
  adapter.on("negate",
             [](Vector v) { return result_of_either(glm_vec3_negate, glm_vec3_negate_to, v); });
  adapter.on("scale", [](Vector v, float s) { return result_of(glm_vec3_scale, v, s); });
  // It adds to its last argument.
  adapter.on("add_scaled", [](Vector a, Vector b, float s) {
    glm_vec3_muladds(b.data(), s, a.data());
    return a;
  });
  adapter.on("lerp", [](Vector a, Vector b, float t) { return result_of(glm_vec3_lerp, a, b, t); });
  adapter.on("dot", [](Vector a, Vector b) { return glm_vec3_dot(a.data(), b.data()); });
  adapter.on("cross", [](Vector a, Vector b) { return result_of(glm_vec3_cross, a, b); });
  adapter.on("length_squared", [](Vector v) { return glm_vec3_norm2(v.data()); });
  adapter.on("length", [](Vector v) { return glm_vec3_norm(v.data()); });
  adapter.on("distance_squared",
             [](Vector a, Vector b) { return glm_vec3_distance2(a.data(), b.data()); });
  adapter.on("distance", [](Vector a, Vector b) { return glm_vec3_distance(a.data(), b.data()); });
  adapter.on("normalize", [](Vector v) {
    return result_of_either(glm_vec3_normalize, glm_vec3_normalize_to, v);
  });
  adapter.on("project", [](Vector v, Vector n) { return result_of(glm_vec3_proj, v, n); });
  adapter.on("angle", [](Vector a, Vector b) { return glm_vec3_angle(a.data(), b.data()); });
  adapter.on("is_valid", [](Vector v) { return glm_vec3_isvalid(v.data()); });
  return adapter.run();
}
