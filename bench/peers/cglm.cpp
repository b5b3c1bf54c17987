// cglm, through its interface on structs, which calls the same inline functions.
#include <cmath>

#include <cglm/struct.h>

#include "loops.hpp"

namespace truevec::bench {

const Peer& cglm_peer() {
  using V = vec3s;
  static constexpr auto kCosine = [](V a, V b) {
    return glms_vec3_dot(a, b) / std::sqrt(glms_vec3_norm2(a) * glms_vec3_norm2(b));
  };
  static constexpr auto kReflect = [](V v, V n) {
    return glms_vec3_muladds(n, -2 * glms_vec3_dot(v, n), v);
  };
  static const Peer kPeer{
      {"add", loops([](V a, V b) { return glms_vec3_add(a, b); })},
      {"subtract", loops([](V a, V b) { return glms_vec3_sub(a, b); })},
      {"negate", loops([](V v) { return glms_vec3_negate(v); })},
      {"scale", loops([](V v, Scalar s) { return glms_vec3_scale(v, s.value); })},
      {"add_scaled", loops([](V a, V b, Scalar s) { return glms_vec3_muladds(b, s.value, a); })},
      {"lerp", loops([](V a, V b, Scalar t) { return glms_vec3_lerp(a, b, t.value); })},
      {"dot", loops([](V a, V b) { return glms_vec3_dot(a, b); })},
      {"cross", loops([](V a, V b) { return glms_vec3_cross(a, b); })},
      {"triple", loops([](V a, V b, V c) { return glms_vec3_dot(a, glms_vec3_cross(b, c)); })},
      {"length_squared", loops([](V v) { return glms_vec3_norm2(v); })},
      {"length", loops([](V v) { return glms_vec3_norm(v); })},
      {"distance_squared", loops([](V a, V b) { return glms_vec3_distance2(a, b); })},
      {"distance", loops([](V a, V b) { return glms_vec3_distance(a, b); })},
      {"normalize", loops([](V v) { return glms_vec3_normalize(v); })},
      {"reflect", loops([](V v, V n) { return kReflect(v, n); })},
      {"reflect_scaled",
       loops([](V v, V n, Scalar s) { return glms_vec3_scale(kReflect(v, n), s.value); })},
      {"project", loops([](V v, V n) { return glms_vec3_proj(v, n); })},
      {"projection_length",
       loops([](V v, V n) { return glms_vec3_dot(v, n) / glms_vec3_norm(n); })},
      {"cos_angle", loops([](V a, V b) { return kCosine(a, b); })},
      {"angle", loops([](V a, V b) { return glms_vec3_angle(a, b); })},
      {"triangle_normal", loops([](V a, V b, V c) {
         return glms_vec3_crossn(glms_vec3_sub(b, a), glms_vec3_sub(c, a));
       })},
      {"is_valid", loops([](V v) { return glms_vec3_isvalid(v); })},
      {"is_normalized",
       loops([](V v, Scalar t) { return std::abs(glms_vec3_norm(v) - 1) <= t.value; })},
      {"nearly_equal", loops([](V a, V b, Scalar t) {
         return glms_vec3_max(glms_vec3_abs(glms_vec3_sub(a, b))) <= t.value;
       })},
      {"within_cone", loops([](V a, V b, Scalar least) { return kCosine(a, b) >= least.value; })},
  };
  return kPeer;
}

}  // namespace truevec::bench
