// cglm. Its eqv_eps has a fixed tolerance, so nearly_equal is unsupported. So is project_point:
// glm_project goes on to a viewport. With IN_PLACE, a result is written over the first argument of
// its type, which shows a function that writes before it has read.
#include <cglm/cglm.h>
#include <cglm/types-struct.h>
#include <cglm/version.h>

#include "adapter.hpp"
#include "description.hpp"

namespace {

using Vector = std::array<float, 3>;
using Box = std::array<Vector, 2>;

// A mat4, of which a case has only the affine part.
struct Transform {
  mat4 raw = GLM_MAT4_IDENTITY_INIT;
};

}  // namespace

template <>
struct truevec::adapter::Shape<versors> {
  static constexpr int kCount = 4;
  static auto& number(auto& q, int i) { return q.raw[i]; }
};

template <>
struct truevec::adapter::Shape<mat3s> {
  static constexpr int kCount = 9;
  static auto& number(auto& m, int i) { return m.raw[i / 3][i % 3]; }
};

template <>
struct truevec::adapter::Shape<mat4s> {
  static constexpr int kCount = 16;
  static auto& number(auto& m, int i) { return m.raw[i / 4][i % 4]; }
};

template <>
struct truevec::adapter::Shape<Transform> {
  static constexpr int kCount = 12;
  static auto& number(auto& x, int i) { return x.raw[i / 3][i % 3]; }
};

namespace {

constexpr bool kInPlace = IN_PLACE != 0;

float pass(float s) { return s; }
float* pass(Vector& v) { return v.data(); }
vec3* pass(Box& box) { return reinterpret_cast<vec3*>(box.data()); }
template <class Struct>
auto* pass(Struct& value) {
  return value.raw;
}

// For the functions whose last parameter receives the result.
template <class Result = Vector, class Function, class... Arguments>
Result result_of(Function function, Arguments... arguments) {
  Result separate{};
  Result* result = &separate;
  const auto overwrite = [&]<class Argument>(Argument& argument) {
    if constexpr (kInPlace && std::is_same_v<Argument, Result>) {
      if (result == &separate) result = &argument;
    }
  };
  (overwrite(arguments), ...);
  function(pass(arguments)..., pass(*result));
  return *result;
}

// For an operation that has an in-place function of its own.
Vector result_of_either(void (*in_place)(float*), void (*copying)(float*, float*), Vector v) {
  if (!kInPlace) return result_of(copying, v);
  in_place(v.data());
  return v;
}

Vector unit(Vector v) { return result_of(glm_vec3_normalize_to, v); }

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
  adapter.on("divide", [](Vector v, float s) { return result_of(glm_vec3_divs, v, s); });
  adapter.on("triple", [](mat3s m) { return glm_mat3_det(m.raw); });

  adapter.on("rotate", [](versors q, Vector v) { return result_of(glm_quat_rotatev, q, v); });
  adapter.on("quaternion_product",
             [](versors q, versors r) { return result_of<versors>(glm_quat_mul, q, r); });
  adapter.on("quaternion_normalize",
             [](versors q) { return result_of<versors>(glm_quat_normalize_to, q); });
  adapter.on("quaternion_inverse", [](versors q) { return result_of<versors>(glm_quat_inv, q); });
  adapter.on("quaternion_to_matrix", [](versors q) { return result_of<mat3s>(glm_quat_mat3, q); });
  adapter.on("matrix_to_quaternion", [](mat3s m) { return result_of<versors>(glm_mat3_quat, m); });
  adapter.on("nlerp", [](versors q, versors r, float t) {
    return result_of<versors>(glm_quat_nlerp, q, r, t);
  });
  // It requires unit vectors.
  adapter.on("rotation_between", [](Vector a, Vector b) {
    return result_of<versors>(glm_quat_from_vecs, unit(a), unit(b));
  });
  adapter.on("from_axis_angle", [](Vector n, float angle) {
    versors q{};
    glm_quatv(q.raw, angle, n.data());
    return q;
  });

  adapter.on("transform_vector", [](mat3s m, Vector v) { return result_of(glm_mat3_mulv, m, v); });
  adapter.on("matrix_product",
             [](mat3s m, mat3s n) { return result_of<mat3s>(glm_mat3_mul, m, n); });
  adapter.on("matrix_inverse", [](mat3s m) { return result_of<mat3s>(glm_mat3_inv, m); });
  // The 1 is the point's w.
  adapter.on("transform_point",
             [](Transform x, Vector v) { return result_of(glm_mat4_mulv3, x, v, 1.0f); });
  adapter.on("transform_box_outward",
             [](Transform x, Box box) { return result_of<Box>(glm_aabb_transform, box, x); });
  adapter.on("transform_product",
             [](Transform x, Transform y) { return result_of<Transform>(glm_mul, x, y); });
  // glm_inv_tr is only for rigid motions.
  adapter.on("transform_inverse",
             [](Transform x) { return result_of<Transform>(glm_mat4_inv, x); });
  adapter.on("matrix4_product",
             [](mat4s a, mat4s b) { return result_of<mat4s>(glm_mat4_mul, a, b); });
  adapter.on("matrix4_inverse", [](mat4s a) { return result_of<mat4s>(glm_mat4_inv, a); });
  adapter.on("matrix4_determinant", [](mat4s a) { return glm_mat4_det(a.raw); });
  return adapter.run();
}
