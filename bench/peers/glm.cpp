// GLM, in floats, in doubles, and as "compute in double and cast".
#define GLM_ENABLE_EXPERIMENTAL
#include <glm/ext/vector_relational.hpp>
#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtx/compatibility.hpp>
#include <glm/gtx/mixed_product.hpp>
#include <glm/gtx/norm.hpp>
#include <glm/gtx/normal.hpp>
#include <glm/gtx/projection.hpp>

#include "loops.hpp"

namespace truevec::bench {
namespace {

using glm::vec3;

// Computes in Number, and casts the result to float.
template <class Number>
struct Glm {
  using V = glm::vec<3, Number>;

  static V wide(vec3 v) { return V(v); }
  static Number wide(Scalar s) { return s.value; }
  static vec3 cast(V v) { return vec3(v); }
  static float cast(Number number) { return static_cast<float>(number); }
  static bool cast(bool truth) { return truth; }

  template <class... Args, class Formula>
  static PeerLoops on(Formula /*formula*/) {
    return loops([](Args... args) { return cast(Formula()(wide(args)...)); });
  }

  static Number cosine(V a, V b) { return dot(a, b) / std::sqrt(length2(a) * length2(b)); }

  static Peer make() {
    return {
        {"add", on<vec3, vec3>([](V a, V b) { return a + b; })},
        {"subtract", on<vec3, vec3>([](V a, V b) { return a - b; })},
        {"negate", on<vec3>([](V v) { return -v; })},
        {"scale", on<vec3, Scalar>([](V v, Number s) { return v * s; })},
        {"add_scaled", on<vec3, vec3, Scalar>([](V a, V b, Number s) { return a + b * s; })},
        {"lerp", on<vec3, vec3, Scalar>([](V a, V b, Number t) { return mix(a, b, t); })},
        {"dot", on<vec3, vec3>([](V a, V b) { return dot(a, b); })},
        {"cross", on<vec3, vec3>([](V a, V b) { return cross(a, b); })},
        {"triple", on<vec3, vec3, vec3>([](V a, V b, V c) { return mixedProduct(a, b, c); })},
        {"length_squared", on<vec3>([](V v) { return length2(v); })},
        {"length", on<vec3>([](V v) { return length(v); })},
        {"distance_squared", on<vec3, vec3>([](V a, V b) { return distance2(a, b); })},
        {"distance", on<vec3, vec3>([](V a, V b) { return distance(a, b); })},
        {"normalize", on<vec3>([](V v) { return normalize(v); })},
        {"reflect", on<vec3, vec3>([](V v, V n) { return reflect(v, n); })},
        {"reflect_scaled",
         on<vec3, vec3, Scalar>([](V v, V n, Number s) { return reflect(v, n) * s; })},
        {"project", on<vec3, vec3>([](V v, V n) { return proj(v, n); })},
        {"projection_length", on<vec3, vec3>([](V v, V n) { return dot(v, n) / length(n); })},
        {"cos_angle", on<vec3, vec3>([](V a, V b) { return cosine(a, b); })},
        {"angle", on<vec3, vec3>(
                      [](V a, V b) { return std::acos(glm::clamp<Number>(cosine(a, b), -1, 1)); })},
        {"triangle_normal",
         on<vec3, vec3, vec3>([](V a, V b, V c) { return triangleNormal(a, b, c); })},
        {"is_valid", on<vec3>([](V v) { return all(glm::isfinite(v)); })},
        {"is_normalized",
         on<vec3, Scalar>([](V v, Number t) { return std::abs(length(v) - 1) <= t; })},
        {"nearly_equal",
         on<vec3, vec3, Scalar>([](V a, V b, Number t) { return all(equal(a, b, t)); })},
        {"within_cone",
         on<vec3, vec3, Scalar>([](V a, V b, Number least) { return cosine(a, b) >= least; })},
    };
  }
};

}  // namespace

const Peer& glm_peer() {
  static const Peer kPeer = Glm<float>::make();
  return kPeer;
}

const Peer& glm_doubles_peer() {
  using V = glm::dvec3;
  static const Peer kPeer{
      {"dot", loops([](V a, V b) { return dot(a, b); })},
      {"cross", loops([](V a, V b) { return cross(a, b); })},
      {"length", loops([](V v) { return length(v); })},
      {"distance", loops([](V a, V b) { return distance(a, b); })},
      {"normalize", loops([](V v) { return normalize(v); })},
      {"reflect", loops([](V v, V n) { return reflect(v, n); })},
  };
  return kPeer;
}

const Peer& glm_geometry_peer() {
  using glm::mat3, glm::mat4, glm::quat, glm::vec4;
  static const Peer kPeer{
      {"rotate, by one", loops([](One<quat> q, vec3 v) { return q.value * v; })},
      {"rotate", loops([](quat q, vec3 v) { return q * v; })},
      {"transform_point, by one",
       loops([](One<glm::mat4x3> x, vec3 v) { return x.value * vec4(v, 1); })},
      {"project_point, by one", loops([](One<mat4> a, vec3 v) {
         const vec4 image = a.value * vec4(v, 1);
         return vec3(image) / image.w;
       })},
      {"quaternion_product", loops([](quat q, quat r) { return q * r; })},
      {"matrix_inverse", loops([](mat3 m) { return inverse(m); })},
      {"matrix4_product", loops([](mat4 a, mat4 b) { return a * b; })},
      {"matrix4_inverse", loops([](mat4 a) { return inverse(a); })},
      {"orientation", loops([](vec3 a, vec3 b, vec3 c, vec3 d) {
         return static_cast<signed char>(glm::sign(mixedProduct(b - a, c - a, d - a)));
       })},
  };
  return kPeer;
}

const Peer& double_and_cast_peer() {
  static const Peer kPeer = Glm<double>::make();
  return kPeer;
}

}  // namespace truevec::bench
